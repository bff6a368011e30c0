%@ genre Angle Loop
%@ text Join the symbols with straight segments, in any direction, into one loop that passes each symbol once and
%@ text neither touches nor crosses itself. The two segments at a triangle make an angle of less than 90°, those at a
%@ text square exactly 90°, and those at a pentagon more than 90° but less than 180°.
%@ source puzz.link
%! Join all symbols into one loop of straight segments that does not touch or cross itself. Its angle is acute at a
%! triangle, right at a square and obtuse at a pentagon.
%@ needs square
%@ clue angles: vertex symbols acute right obtuse ?
%@ answer segments: link marks vertices
%@ draw board: dashed
%@ draw angles: acute=acute-mark right=right-mark obtuse=obtuse-mark ?=small-circle
%@ glyph acute-mark: polygon 0,-.27 .26,.19 -.26,.19 fill black; chars "▲"
%@ glyph right-mark: square .4 fill grey; chars "■"
%@ glyph obtuse-mark: polygon 0,-.27 .26,-.08 .16,.22 -.16,.22 -.26,-.08 fill white; chars "⬠"

node(A)   :- angles(A).
pair(A,B) :- node(A), node(B).
&polygon_tour(node, pair).

:- meet(A,B,C,D), segments(A,B), segments(C,D).

% The sign of the dot product tells the angle.
fits(A,B,C) :- angles(A,acute),  way(A,B,Y,X), way(A,C,V,U), Y*V + X*U > 0, B != C.
fits(A,B,C) :- angles(A,right),  way(A,B,Y,X), way(A,C,V,U), Y*V + X*U = 0.
fits(A,B,C) :- angles(A,obtuse), way(A,B,Y,X), way(A,C,V,U), Y*V + X*U < 0, Y*U != X*V.

:- angles(A,S), S = (acute;right;obtuse), joined(A,B), not joined(A,C) : fits(A,B,C).
