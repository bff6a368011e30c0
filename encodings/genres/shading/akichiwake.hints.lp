%@ size 10x10
%@ setter regions: 3..9 rectangles
%@ setter counts: 1..7
%@ setter black: 100%

#program setter.
:- regions(_,R), #count { C : counts(C), regions(C,R) } > 1.
