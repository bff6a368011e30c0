%! Draw one of the two diagonals in every cell.
%@ genre Wagiri
%@ also Gokigen Naname Wagiri
%@ text Draw one of the two diagonals in every cell. A number tells how many diagonals end at its point. The diagonal of
%@ text a cell with a ring is part of a closed loop of diagonals, and that of a cell with a cross is part of none.
%@ source classic
%@ needs square

&slanting.
&diagonal_counts.
&rings_and_cuts.

%@ rule rings-and-cuts
%! The diagonal of a cell with a ring lies on a loop, and that of a cell with a cross does not.
%@ clue signs: symbols ring cut
%@ answer diagonals: symbols up down
%@ glyph loop-ring: circle .24 pen grey width .08; chars "○"
%@ glyph loop-cut: line -.25,0 .25,0 pen grey width .08; line 0,-.25 0,.25 pen grey width .08; chars "+"
%@ draw signs: ring=loop-ring cut=loop-cut

&diagonal_ends.

% Where the other diagonals lead from the upper end of that of C.
reached(C,P) :- signs(C), stroke(C,P,Q), P < Q.
reached(C,Q) :- reached(C,P), stroke(B,P,Q), B != C.
looped(C)    :- signs(C), stroke(C,P,Q), P < Q, reached(C,Q).

:- signs(C,ring), not looped(C).
:- signs(C,cut), looped(C).
