%@ size 10x10
%@ setter numbers: 2..10
