%! A number on a block is the first digit in the direction of its arrow, or 0 if there is none before the next block.
%@ genre Hebi-Ichigo
%@ also snakes
%@ text Place snakes of five white cells. A snake's cells bear the digits 1 to 5 from head to tail, and each shares an
%@ text edge with the next. Different snakes share no edge. A head looks straight away from its 2, and sees no snake
%@ text before the next block or the edge of the board. A number on a block is the first digit in the direction of its
%@ text arrow; a 0 says that there is none before the next block or the edge.
%@ source puzz.link
%@ needs square
%@ clue blocks: blocks
%@ clue arrows: pointers on-blocks
%@ answer digits: digits 1..

&digit_snakes.
&nothing_ahead(digits).
&first_seen(digits).

shown(B,V) :- arrows(B,D), ahead(B,D,C), digits(C,V).
shown(B,V) :- arrows(B,D), ahead(B,D,C), not digits(C), meets(C,D,V).

:- arrows(B,_,N), N > 0, not shown(B,N).
:- arrows(B,_,0), shown(B,_).

%@ rule digit-snakes
%! The digits form snakes that run from 1 to 5 through cells that share an edge. Different snakes share no edge.
%@ answer digits: digits 1..
%@ needs square

{ digits(C,1..5) } 1 :- cell(C).

once(C,W) :- cell(C), W = 1..5, #count { B : adj(C,B), digits(B,W) } = 1.
:- digits(C,V), W = (V-1;V+1), 1 <= W <= 5, not once(C,W).

% A snake lies beside itself only where four of its cells fill a square.
follows(A,B)     :- adj(A,B), digits(A,V), digits(B,V+1).
joined(A,B; B,A) :- follows(A,B).
joined(A,D; D,A) :- follows(A,B), follows(B,C), follows(C,D), adj(A,D), A != C, B != D.

:- edge(A,B), digits(A), digits(B), not joined(A,B).

%@ rule nothing-ahead
%! Looking from a 2 over a 1 beside it, no digit follows before the next block or the edge of the board.
%@ input digit: digits = digits
%@ needs square

looks(B,D) :- step(A,D,B), digit(A,2), digit(B,1).
looks(B,D) :- looks(A,D), step(A,D,B).

:- looks(A,D), step(A,D,B), digit(B).
