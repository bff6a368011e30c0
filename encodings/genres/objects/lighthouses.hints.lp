%@ setter numbers: 0..6 15%
%@ size 10x10
