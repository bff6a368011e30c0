%@ size 15x15
%@ setter top, left: keep
%@ setter black: 60%
