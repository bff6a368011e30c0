%! Cut the board straight across, from edge to edge. Each part holds white or black circles, but not both.
%@ genre KaitoRamma
%@ also kramma
%@ text Divide the board into rectangles with straight cuts along the sides of the cells. Each cut runs from one edge
%@ text of the board to the opposite one, and cuts may cross. Every rectangle holds at least one circle, and never both
%@ text a white and a black one. A grey circle stands for either.
%@ source puzz.link
%@ clue circles: symbols w b ?
%@ answer parts: parts
%@ draw circles: w=white-circle b=black-circle ?=grey-circle

bend(K) :- corner(K), #false.
&straight_cuts(bend).
&sorted_parts(circles, circles).
