%@ size 7x7
%@ setter regions: 3..12
%@ setter digits: given
%@ setter walls: none
