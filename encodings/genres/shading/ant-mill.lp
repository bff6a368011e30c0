%! The black dominoes form one loop, in which each touches exactly two others at its corners. The cells beside a small
%! square have the same colour, and those beside a cross differ.
%@ genre Ant Mill
%@ text Shade some dominoes, pairs of cells, that share no edge with each other. They form one loop, in which each touches
%@ text exactly two others at its corners. The two cells beside a small square are both shaded or both white. Of the two
%@ text beside a cross, exactly one is shaded.
%@ source puzz.link
%@ needs square
%@ clue signs: edge symbols same other
%@ answer black: marks
%@ draw signs: same=small-square other=small-cross
%@ glyph small-square: square .28 fill white; chars "□"
%@ glyph small-cross: circle .17 fill white pen none; line -.13,-.13 .13,.13; line -.13,.13 .13,-.13; chars "×"

&shading.
&in_pairs(black).
&ring_of_rectangles(black).

differ(A,B) :- signs(A,B), black(A), not black(B).
differ(A,B) :- signs(A,B), black(B), not black(A).
:- signs(A,B,same), differ(A,B).
:- signs(A,B,other), not differ(A,B).
