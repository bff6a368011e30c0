%@ size 10x10
%@ setter numbers: 0..3
