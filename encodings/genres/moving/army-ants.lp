%@ genre Army Ants
%@ also armyants
%@ text Move some numbers from cell to cell, and draw their tracks. A track may turn, but does not branch or cross
%@ text itself, crosses no thick line, and shares no cell with another track or number. Afterwards each group of numbers
%@ text that share edges is an ant: it has the numbers from 1 to its size once each, and consecutive ones share an edge.
%@ text [A question mark stands for any number.{numbers=?}]
%@ source puzz.link
%@ reading An ant may lie across a thick line.
%@ needs square
%@ clue numbers: numbers 1..

&moving_pieces(numbers).
&closed_walls.
&ants.

%@ rule ants
%! Each group of numbers, once they have moved, has those from 1 to its size, and consecutive ones share an edge.
%@ clue numbers: numbers 1..
%@ answer lines: lines

possible(K) :- cells(N), K = 1..N, #count { C : numbers(C) } >= K.
worth(C,K)  :- numbers(C,K).
1 { worth(C,K) : possible(K) } 1 :- numbers(C), not numbers(C,_).

&tracks(numbers).
&cargo(numbers, worth, delivered(rank)).

:- rank(C,K), K > 1, #count { B : adj(C,B), rank(B,K-1) } != 1.
:- rank(C,K), #count { B : adj(C,B), rank(B,K+1) } > 1.

% An ant is named by the cell where its 1 starts.
first(C,C) :- worth(C,1).
&cargo(numbers, first, delivered(head), carried(trail)).

ant(C,H) :- head(C,H).
ant(B,H) :- ant(A,H), adj(A,B), occupied(B).
:- occupied(C), #count { H : ant(C,H) } != 1.
