%! No strip is a single cell. A number tells the length of its strip. An arrow has a border right before it, and its
%! number also tells how many other strips lie in its direction.
%@ genre Yajitatami
%@ text Divide the board into straight strips, one cell wide and at least two long. A number tells the length of its
%@ text strip, and also how many other strips lie in the direction of its arrow. The cell that an arrow points at lies in
%@ text another strip. Four strips never meet at a corner.[ Some borders are printed{walls}.]
%@ source puzz.link
%@ needs square
%@ clue arrows: pointers
%@ clue numbers: numbers
%@ answer parts: parts

&strips.
&no_four_corners.
&parting_walls.
&sized_parts(numbers).

:- cell(C), not parts(A,B) : link(C,A,B).
:- arrows(C,D), leaving(C,D,A,B), parts(A,B).

% The cells in an arrow's direction at which a strip begins.
sees(S,D,S) :- arrows(S,D).
sees(S,D,B) :- sees(S,D,A), step(A,D,B).
meets(S,B)  :- sees(S,D,A), step(A,D,B), not parts(A,B), not parts(B,A).

&part_arms(arrows).
:- arrows(S,_,N), #count { C : arm(S,_,C) } != N-1.
:- arrows(S,_,N), #count { C : meets(S,C) } != N.
:- arrows(S,D), not arrows(S,D,_), #sum { 1,C,own : arm(S,_,C); -1,C,other : meets(S,C) } != -1.
