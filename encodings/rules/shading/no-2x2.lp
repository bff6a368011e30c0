%! No 2×2 square consists of {member} cells alone.
%@ input member: cells = black

:- square(A,B,C,D), member(A), member(B), member(C), member(D).
