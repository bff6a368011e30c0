%! Water fills a region from the bottom up, and stands equally high wherever it is connected.
%! [It stands equally high in the whole region.{one_level}]
%@ genre Aquarium
%@ text The regions are tanks, seen from the side. Shade the cells that hold water. Water spreads sideways and downwards
%@ text until a thick line stops it, and a connected body of water rises equally high in all its arms.
%@ text [A tank has one water level throughout, even in parts that the water does not connect.{one_level}]
%@ text A number beside the board tells how many cells of its row or column hold water.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ param one-level: flag = false
%@ answer black: marks
%@ draw black: water

&shading.
&line_counts(black).
&dividers.

% Water that stands in the row Level presses into the cell.
presses(Level,C) :- black(C), at(C,Level,_).
presses(Level,B) :- presses(Level,A), inner(A,B), at(B,Row,_), Row >= Level.
:- presses(_,C), not black(C).

level(R,Row) :- one_level, black(C), regions(C,R), at(C,Row,_).
:- level(R,Level), regions(C,R), at(C,Row,_), Row >= Level, not black(C).
