%@ size 10x10
%@ setter digits: given

#program setter.
% Two parallel bridges in an otherwise empty square could be turned, and no number would tell.
:- square(A,B,C,D), lines(A,B), lines(C,D), not lines(A,C), not lines(B,D).
:- square(A,B,C,D), lines(A,C), lines(B,D), not lines(A,B), not lines(C,D).
