%@ genre Forest Walk
%@ text Draw one network of lines through the centres of neighbouring cells. The tinted cells are forest: in each of them
%@ text that the network visits, exactly three lines meet. In a white cell it neither ends, branches nor crosses. It
%@ text passes every number, which tells how many white cells it passes in a row there.
%@ source puzz.link
%! Exactly three lines meet in each forest cell that is visited.
%@ needs square
%@ clue forest: marks
%@ clue numbers: numbers 1..
%@ answer lines: lines
%@ draw forest: green

{ lines(A,B) } :- edge(A,B).
&one_line(anchors(numbers)).
&plain_between(forest).
&walk_lengths(forest).

:- forest(C), lines(C), #count { A : lines(A,C); B : lines(C,B) } != 3.
