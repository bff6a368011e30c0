%@ size 9x9
%@ setter regions: 3..10
