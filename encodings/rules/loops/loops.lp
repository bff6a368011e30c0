%! Draw one or more loops that pass through every {stops} cell.
%@ input stops: cells = lines
%@ answer lines: lines

{ lines(A,B) } :- edge(A,B).

&closed_lines.

:- stops(C), not lines(C).
:- not lines(_).
