%@ size 6x6
%@ setter regions: 2..6
