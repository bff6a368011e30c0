%! The marks stand on exactly those corners whose four cells alternate in colour.
%@ genre Battenberg Painting
%@ also Batten
%@ text Shade some cells. A number beside the board tells how many cells of its row or column are shaded. A small
%@ text chequered mark stands on every corner whose four cells are shaded like a chessboard, and on no other.
%@ source puzz.link
%@ needs square
%@ clue chequers: corner marks
%@ answer black: marks
%@ draw chequers: chequer
%@ glyph chequer: square .36 fill white
%@ glyph chequer: square .18 at -.09,-.09 fill ink; square .18 at .09,.09 fill ink; chars "▚"

&shading.
&line_counts(black).

chequered(A) :- square(A,B,C,D), black(A), black(D), not black(B), not black(C).
chequered(A) :- square(A,B,C,D), black(B), black(C), not black(A), not black(D).

:- chequers(K), not chequered(K).
:- chequered(K), not chequers(K).
