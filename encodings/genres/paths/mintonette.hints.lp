%@ size 8x8
%@ setter numbers: 0..5 30% keep

#program setter.
:- lines(A,B), numbers(A), numbers(B).
