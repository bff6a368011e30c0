%@ size 10x10
%@ setter centers: keep 4%
%@ setter black: 40%
