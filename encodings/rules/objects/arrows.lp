% Arrows that a solver places in cells.

%@ rule facing-arrows
%! Every arrow points at another, which points back. Between the two lies no arrow, no block and no {stop} cell.
%@ helper
%@ needs square
%@ input stop: cells
%@ answer arrows: arrows

thing(C,D)    :- arrows(C,D).
thing(C,stop) :- stop(C).
&first_seen(thing).

:- arrows(C,D), opposite(D,E), not meets(C,D,E).

#show meets/3.

%@ rule distant-partners
%! No arrow points at an arrow in the very next cell.
%@ needs square
%@ answer arrows: arrows

:- arrows(A,D), step(A,D,B), arrows(B).

%@ rule arrows-to-goals
%! From every arrow, the arrows lead to one of the {goals} cells.
%@ needs square
%@ input goals: cells
%@ answer arrows: arrows

back(B,A) :- arrows(A,D), step(A,D,B).
&spread(goals, back).

:- arrows(C), not reached(C).
