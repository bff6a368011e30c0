%! Fences run from the edge of the board to the edge. They turn only at dots, and cross only elsewhere. Each pen holds
%! goats or wolves, but not both.
%@ genre Goats and Wolves
%@ also shwolf
%@ text Divide the board into pens with fences along the sides of the cells. Each fence runs from the edge of the board
%@ text to the edge, and may turn only at a dot. Fences may cross, but not at a dot, and a dot may stay unused. Every pen
%@ text holds at least one animal, and never both a goat (G) and a wolf (W).
%@ source puzz.link
%@ needs square
%@ clue animals: symbols goat wolf ?
%@ clue dots: corner marks
%@ answer parts: parts
%@ draw animals: goat=goat wolf=wolf ?=grey-circle
%@ draw dots: dot
%@ glyph goat: circle .33 fill white; text "G" size .42; chars "G"
%@ glyph wolf: circle .33 fill ink; text "W" size .42; chars "W"

&straight_cuts(dots).
&sorted_parts(animals, animals).

% The fence that leaves the vertex K in the direction D comes from the edge of the board.
tied(K,D)        :- border(K,D), not corner(K).
tied(K+Offset,E) :- tied(K,D), direction(D,Offset), opposite(D,E).
tied(K,E)        :- tied(K,D), opposite(D,E), corner(K), not dots(K).
tied(K,E)        :- tied(K,_), dots(K), border(K,E).
:- border(K,D), not tied(K,D).
