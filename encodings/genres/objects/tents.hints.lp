%@ setter trees: keep 20%
%@ setter top, left: keep
%@ size 10x10
