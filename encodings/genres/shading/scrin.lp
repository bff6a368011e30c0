%! Each circle lies in a black rectangle of its own, whose area is its number. The rectangles form one loop, in which
%! each touches exactly two others at its corners. The area inside the loop is no rectangle.
%@ genre Scrin
%@ text Shade some rectangles that share no edge. They form one loop, in which each touches exactly two others at its
%@ text corners. Every circle lies in a rectangle, no rectangle holds two, and a number tells its rectangle's area.
%@ text The white area inside the loop is not a rectangle itself.
%@ source puzz.link
%@ reading The outline of a rectangular area inside the loop would be one more rectangle, sharing its sides. So there is none, as puzz.link's checker demands; its rules do not spell this out.
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: circled

&shading.
&rectangular_groups(black).
&numbered_rectangles(black).
&ring_of_rectangles(black).

&as_parts(-black).
&ragged_parts(group).
harmless(C) :- rim(C), not black(C).
harmless(C) :- notch(C).
harmless(B) :- harmless(A), adj(A,B), not black(B).
:- cell(C), not black(C), not harmless(C).
