%@ size 10x10
%@ setter regions: 1..4
