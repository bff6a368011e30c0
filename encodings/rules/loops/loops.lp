%! Draw lines through the centres of neighbouring cells, so that they close into loops that neither branch nor cross.
%@ answer lines: lines

{ lines(A,B) } :- edge(A,B).

&closed_lines.

:- not lines(_).
