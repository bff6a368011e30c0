%! Each letter lies further in its own direction than the other letter of its region.
%@ genre NEWS
%@ text Write two of the letters N, E, W and S in each region, and leave the other cells empty. An N lies in a higher
%@ text row than the other letter of its region, and an S in a lower one; an E lies in a column further right, and a W
%@ text in one further left. No letter occurs twice in a row or column.
%@ source puzz.link
%@ reading A cell in no region stays empty.
%@ needs square
%@ clue regions: regions
%@ answer letters: directions
%@ glyph north: text "N"
%@ glyph east: text "E"
%@ glyph west: text "W"
%@ glyph south: text "S"
%@ draw letters: n=north e=east w=west s=south

{ letters(C,D) : direction(D,_) } 1 :- regions(C), cell(C).

&per_region(letters, count(2)).
&distinct_lines(letters).

% How far a cell lies in each direction.
level(C,s,Row; C,n,-Row; C,e,Col; C,w,-Col) :- at(C,Row,Col).

:- letters(A,D), regions(A,R), regions(B,R), A != B, letters(B), level(A,D,X), level(B,D,Y), X <= Y.
