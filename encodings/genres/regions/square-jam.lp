%! A number tells the length of its square's side.
%@ genre Square Jam
%@ also squarejam
%@ text Divide the board into squares, so that four of them never meet at a corner. A number tells how many cells long
%@ text the side of its square is. A square may hold any number of numbers, or none.
%@ source puzz.link
%@ clue numbers: numbers 1..
%@ answer parts: parts

&squares.
&no_four_corners.

&part_arms(numbers).
:- numbers(S,N), #count { C : arm(S,(e;w),C) } != N-1.
:- numbers(S,N), #count { C : arm(S,(n;s),C) } != N-1.
