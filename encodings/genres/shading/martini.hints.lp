%@ size 8x8
%@ setter regions: 2..7
%@ setter numbers: 1..4
%@ setter black: 50%
%@ setter walls: none

#program setter.
:- numbers(C), circles(C).
