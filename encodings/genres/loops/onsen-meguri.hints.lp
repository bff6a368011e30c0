%@ size 6x6
%@ setter regions: 3..6
%@ setter numbers: 1..4 keep

#program setter.
:- #count { C : numbers(C) } < 2.
