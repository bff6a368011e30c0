%@ size 10x10
%@ setter regions: 5..9
