%! Most pieces move, and no corner of the board lies idle.
%@ helper
%@ input pieces: cells = numbers
%@ answer lines: lines

#program setter.
busy(C) :- pieces(C).
busy(C) :- lines(C).

:- #sum { 3,C : pieces(C), not lines(C); -1,C,moved : pieces(C), lines(C) } > 0.
:- cell(C), not busy(C), not busy(B) : touch(C,B).
