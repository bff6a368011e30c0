%@ genre Kouchoku
%@ text Join the dots and letters with straight segments, in any direction, into one loop that passes each of them once.
%@ text Segments may cross, but only at right angles and not at a dot or letter. All copies of a letter follow each
%@ text other on the loop, and between different letters the loop passes at least one dot.
%@ source puzz.link
%@ reading One letter may make up the whole loop, which puzz.link's checker refuses.
%! Join all dots and letters into one loop of straight segments that cross only at right angles. The copies of a letter
%! follow each other, and different letters are not joined.
%@ needs square
%@ clue dots: vertex marks
%@ clue letters: vertex letters
%@ answer segments: link marks vertices
%@ draw board: dashed
%@ draw dots: black-dot
%@ draw letters: letter-node
%@ glyph letter-node: circle .28 fill white width .04; value size .38; chars "{}"

&reject("{K:vertex} has both a dot and a letter") :- dots(K), letters(K).

node(A)        :- dots(A).
node(A)        :- letters(A).
pair(A,B; B,A) :- dots(A), node(B).
pair(A,B)      :- letters(A,L), letters(B,L).
&polygon_tour(node, pair).

:- meet(A,B,C,D), way(A,B,Y,X), way(C,D,V,U), Y*V + X*U != 0, segments(A,B), segments(C,D).

letter(L) :- letters(_,L).
:- letter(L), #count { A,B : letters(A,L), joined(A,B), dots(B) } > 2.
