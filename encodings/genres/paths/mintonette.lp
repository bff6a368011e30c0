%@ genre Mintonette
%@ text Join the circles in pairs by lines through the centres of neighbouring cells. Lines do not branch or cross, and
%@ text together they use every cell. A number tells how often the line from its circle turns.
%@ source puzz.link
%! A number tells how often the line from its circle turns.
%@ needs square
%@ clue numbers: numbers
%@ answer lines: lines
%@ draw numbers: white-circle

{ lines(A,B) } :- edge(A,B).
&open_lines(numbers).
&all_visited.

asked(C,D,N) :- numbers(C,N), step(C,D,_).
&turns_before_stop(asked, numbers, lines).
