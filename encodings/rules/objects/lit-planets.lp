%! A star shines along its row and column up to the first planet or cloud.
%! A quarter of a planet is white exactly when light falls on one of its two sides.
%@ clue planets: flags nw ne se sw dark
%@ answer stars: marks
%@ answer clouds: marks

side(nw,(n;w)).  side(ne,(n;e)).  side(se,(s;e)).  side(sw,(s;w)).

% clear(P,D,C): nothing stands between the planet P and the cell C, which lies in direction D.
clear(P,D,C) :- planets(P), step(P,D,C), not planets(C).
clear(P,D,C) :- clear(P,D,B), not clouds(B), step(B,D,C), not planets(C).
lit(P,D)     :- clear(P,D,C), stars(C).

:- planets(P), side(Quarter,D), lit(P,D), not planets(P,Quarter).
:- planets(P,Quarter), not lit(P,D) : side(Quarter,D).
