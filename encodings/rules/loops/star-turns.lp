%! The loop turns at each star, and goes straight through the cell after it.
%@ clue stars: marks
%@ input next: arrows as way
%@ draw stars: star

:- stars(C), not way(C).
:- stars(C), way(C,D), step(A,D,C), way(A,D).
:- stars(C), way(C,D), step(C,D,B), not way(B,D).
