%! The {member} cells form one connected area.
%@ input member: cells = black

% The first member in reading order is the root, so there is no choice to make.
past(B)    :- next(A,B), member(A).
past(B)    :- next(A,B), past(A).
reached(C) :- member(C), not past(C).
reached(B) :- reached(A), adj(A,B), member(B).

:- member(C), not reached(C).
