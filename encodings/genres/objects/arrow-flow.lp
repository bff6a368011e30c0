%! Place an arrow in every cell without a number.
%@ genre Arrow Flow
%@ text Draw an arrow, pointing up, down, left or right, in every empty cell. Cells that share a side have different
%@ text arrows. Wherever you start, following the arrows from cell to cell brings you to a number. Each number tells
%@ text from how many arrows that happens.
%@ source classic
%@ needs square
%@ clue numbers: numbers
%@ answer arrows: arrows
%@ draw numbers: circled
%@ draw arrows: arrow

1 { arrows(C,D) : opposite(D,_) } 1 :- cell(C), not numbers(C).

&arrows_to_goals(numbers).
&unlike_arrows.
&inflow_counts.

%@ rule unlike-arrows
%! Cells that share an edge have different arrows.
%@ answer arrows: arrows

:- edge(A,B), arrows(A,D), arrows(B,D).

%@ rule inflow-counts
%! A number tells from how many arrows the arrows lead to it.
%@ needs square
%@ clue numbers: numbers
%@ answer arrows: arrows

% One arrow too many shows within N+1 steps.
span(G,N+1) :- numbers(G,N).
&within(span).

leads(G,A) :- numbers(G,_), step(A,D,G), arrows(A,D).
leads(G,A) :- leads(G,B), step(A,D,B), arrows(A,D), near(G,A).

:- numbers(G,N), #count { C : leads(G,C) } != N.
