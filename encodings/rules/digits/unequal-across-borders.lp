%! Equal digits of different regions do not share an edge.
%@ input digit: digits = digits
%@ clue regions: regions

border(A,B) :- edge(A,B), regions(A,R), regions(B), not regions(B,R).

:- border(A,B), digit(A,V), digit(B,V).
