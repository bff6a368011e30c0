%@ size 10x10
%@ setter regions: 3..6
