%@ size 10x10
%@ setter regions: 2..7
