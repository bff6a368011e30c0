%! Draw a loop through the centres of neighbouring cells.
%@ input stops: cells = lines
%@ answer lines: lines

{ lines(A,B) } :- edge(A,B).

&closed_lines.
&one_line(stops).
