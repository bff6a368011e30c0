%! No two {member} cells touch, not even at a corner.
%@ input member: cells = black

:- contact(A,B), member(A), member(B).
