%@ size 7x7
%@ setter regions: 1..5
%@ setter counts: 1..6
