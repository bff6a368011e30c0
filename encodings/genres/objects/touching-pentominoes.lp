%@ genre Touching Pentominoes
%@ also pentatouch
%@ text Place each of the pieces that are shown once. They may be turned and mirrored. They share no edge. Two of them
%@ text meet at a corner wherever a dot stands, and nowhere else.
%@ source LM 2017, rounds 4 and 7
%@ answer parts: parts
%@ clue bank: list shapes
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"

&blocks.
&separate_parts.
&touching_dots.

&reject("a bank takes the place of the pentominoes, so set `pieces` to an empty word") :- bank(_), pieces(_,_).
&solid_shapes(bank).
&bank_groups(parts) :- bank(_).

#program plain.
&pentomino_set :- not bank(_).

%@ rule touching-dots
%! The dots mark exactly the corners where two pieces meet: two opposite cells are covered, and the other two are not.
%@ needs square
%@ input member: cells = parts
%@ clue dots: points corner
%@ draw dots: dot

meet(K) :- corner(K), member(K), member(K+1001), not member(K+1), not member(K+1000).
meet(K) :- corner(K), member(K+1), member(K+1000), not member(K), not member(K+1001).

:- dots(K,Far), not meet(K).
:- meet(K), Far = K+1001, not dots(K,Far).
