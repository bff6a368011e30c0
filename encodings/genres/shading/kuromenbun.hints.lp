%@ size 7x7
%@ setter walls: 25%
%@ setter numbers: 0..7
%@ setter black: 35%
