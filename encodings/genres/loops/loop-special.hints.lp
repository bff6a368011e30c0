%@ size 7x7
%@ setter numbers: 1..3

#program setter.
:- numbers(C), pipes(C).
:- N = 1..3, #count { C : numbers(C,N) } < 2.
