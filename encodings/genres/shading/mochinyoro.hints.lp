%@ size 10x10
%@ setter numbers: 1..9
%@ setter black: 45%

#program setter.
:- #count { C : numbers(C,1) } > 2.
