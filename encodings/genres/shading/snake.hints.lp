%@ solver --trans-ext=no
%@ setter ends: keep
%@ setter middles: none
%@ setter black: 50%
%@ setter top, left: keep
%@ size 10x10
