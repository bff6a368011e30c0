%! A number differs from the length of its strip.
%@ genre Uso-tatami
%@ also usotatami
%@ text Divide the board into straight strips, one cell wide, that hold one number each. Every number lies: its strip has
%@ text any other length. Four strips never meet at a corner.
%@ source puzz.link
%@ clue numbers: numbers 1..
%@ answer parts: parts

&strips.
&one_number_each.
&no_four_corners.

&part_arms(numbers).
:- numbers(S,N), #count { C : arm(S,_,C) } = N-1.
