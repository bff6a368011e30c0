%@ size 7x7
%@ setter regions: 7..14
%@ setter digits: given
%@ setter walls: none
