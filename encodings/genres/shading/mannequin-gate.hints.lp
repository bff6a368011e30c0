%@ size 7x7
%@ setter regions: 3..7
%@ setter counts: 0..5
%@ setter walls: none
