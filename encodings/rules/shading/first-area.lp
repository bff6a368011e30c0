%! The {member} cells that are connected to the first of them in reading order.
%@ helper
%@ input member: cells = black

past(B) :- next(A,B), member(A).
past(B) :- next(A,B), past(A).

reached(C) :- member(C), not past(C).
reached(B) :- reached(A), adj(A,B), member(B).

#show reached/1.
