%! The loop visits different symbols in a region and in the next one along it.
%@ clue regions: regions
%@ input shown: relation 2
%@ input lines: lines

% left(R,C): the loop comes to C from the region R, with only cells of no region between them.
left(R,B) :- regions(A,R), lines(A,B), not regions(B,R).
left(R,A) :- regions(B,R), lines(A,B), not regions(A,R).
left(R,B) :- left(R,A), not regions(A), lines(A,B).
left(R,A) :- left(R,B), not regions(B), lines(A,B).

:- left(R,C), regions(C,Q), R < Q, shown(R,S), shown(Q,S).
