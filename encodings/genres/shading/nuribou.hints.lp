%@ size 10x10
%@ setter numbers: 1..8
