%@ genre Kurarin
%@ text Shade some cells, and draw one loop through the centres of all other cells, without branches or crossings. Black
%@ text cells may touch. Of the one, two or four cells under a dot, more than half are black if the dot is black,
%@ text exactly half if it is grey, and fewer than half if it is white.
%@ source puzz.link
%! Shade some cells; the loop passes through exactly the others. More than half of the cells under a black dot are
%! black, half of those under a grey one, and fewer under a white one.
%@ needs square
%@ clue dots: point symbols b g w
%@ answer lines: lines
%@ answer black: marks
%@ draw dots: b=dark-spot g=grey-spot w=white-spot
%@ glyph dark-spot: circle .2 fill black pen white width .03; chars "•"
%@ glyph grey-spot: circle .2 fill grey width .03; chars "◍"
%@ glyph white-spot: circle .2 fill white width .03; chars "◦"

&loop_or_black.

under(A,B,(A; B; A+(B-A)\1000; B-(B-A)\1000)) :- dots(A,B).
size(A,B,N) :- dots(A,B), N = (1+(B-A)/1000) * (1+(B-A)\1000).

:- dots(A,B,b), size(A,B,N), #sum { 2,C : under(A,B,C), black(C) } <= N.
:- dots(A,B,g), size(A,B,N), #sum { 2,C : under(A,B,C), black(C) } != N.
:- dots(A,B,w), size(A,B,N), #sum { 2,C : under(A,B,C), black(C) } >= N.
