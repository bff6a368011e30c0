%! Pots of two to five cells, with one near every cell.
%@ helper
%@ clue pots: marks

#program setter.
{ pots(C) } :- cell(C).

radius(5).
&groups(pots, radius).

:- leader(A), not 2 #count { C : joined(A,C) } 5.
:- joined(A,A), #count { C : joined(A,C) } > 5.
:- cell(C), not pots(C), not pots(B) : touch(C,B).
