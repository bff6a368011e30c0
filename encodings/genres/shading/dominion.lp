%! Clues are white. Each group of white cells holds all clues of one letter, and no other letter.
%@ genre Dominion
%@ text Shade some dominoes, pairs of empty cells, that share no edge with each other. They divide the white cells into
%@ text connected areas, one for each letter: it holds all cells with that letter, and no other letter. [A question mark
%@ text stands for any letter on the board.{letters=?}]
%@ source puzz.link
%@ clue letters: letters ?
%@ answer black: marks

&shading.
&in_pairs(black).

repeat(B)  :- letters(A,L), letters(B,L), A < B.
realm(L,C) :- letters(C,L), not repeat(C).
realm(L,B) :- realm(L,A), adj(A,B), not black(B).
ruled(C)   :- realm(_,C).

:- letters(C), black(C).
:- letters(C,L), not realm(L,C).
:- cell(C), #count { L : realm(L,C) } > 1.
:- cell(C), not black(C), not ruled(C).
