%@ genre Touching Pentominoes
%@ also pentatouch
%@ text Place the pentominoes {pieces}, which may be turned and mirrored. They share no edge. Two of them meet at a
%@ text corner wherever a dot stands, and nowhere else.
%@ source LM 2017, rounds 4 and 7

&blocks.
&separate_parts.
&touching_dots.

#program plain.
&pentomino_set.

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
