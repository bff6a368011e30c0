%@ genre Kurarin
%@ text Shade some cells, and draw one loop through the centres of all other cells, without branches or crossings. Black
%@ text cells may touch. Of the one, two or four cells under a dot, more than half are black if the dot is black,
%@ text exactly half if it is grey, and fewer than half if it is white.
%@ source puzz.link
%! Shade some cells; the loop passes through exactly the others.
%@ needs square
%@ clue dots: point symbols w g b
%@ answer lines: lines
%@ answer black: marks
%@ draw dots: b=dark-spot g=grey-spot w=white-spot
%@ glyph dark-spot: circle .2 fill black pen white width .03; chars "•"
%@ glyph grey-spot: circle .2 fill grey width .03; chars "◍"
%@ glyph white-spot: circle .2 fill white width .03; chars "◦"

&loop_or_black.
&majority_dots(black).
