%! Place arrows in some cells. A question mark stands for one. Every arrow points at another, which points back, with no
%! arrow between them.
%@ genre Toichika
%@ text Draw one arrow, pointing up, down, left or right, in each outlined region. The arrows form pairs that point at
%@ text each other along a row or a column, with only empty cells between them. The two regions of a pair never share a
%@ text side. [A question mark stands for any arrow.{unknown}]
%@ source classic
%@ needs square
%@ clue unknown: marks
%@ answer arrows: arrows
%@ glyph some-arrow: text "?" at .32,-.28 size .35; chars "?"
%@ draw unknown: some-arrow
%@ draw arrows: arrow

{ arrows(C,D) : opposite(D,_) } 1 :- cell(C).
:- unknown(C), not arrows(C).

stop(C) :- area(C), not cell(C).
&facing_arrows(stop).
&per_region(arrows, count(1)).
&far_regions.

%@ rule far-regions
%! An arrow and the first that it points at do not lie in regions that share an edge.
%@ needs square
%@ clue regions: regions
%@ answer arrows: arrows

aims(B,D,R) :- arrows(A,D), regions(A,R), step(A,D,B).
aims(B,D,R) :- aims(A,D,R), not arrows(A), step(A,D,B).

&neighbouring_regions.

:- aims(C,_,R), arrows(C), regions(C,Q), beside(R,Q).
