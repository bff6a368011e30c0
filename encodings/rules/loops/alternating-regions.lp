%! The loop visits different symbols in a region and in the next one along it.
%@ clue regions: regions
%@ input shown: relation 2
%@ input lines: lines

loose(C) :- cell(C), not regions(C).

% left(R,C): the loop comes from the region R to the loose cell C, by way of loose cells alone.
beside(C,B) :- loose(C), lines(C,B).
beside(C,A) :- loose(C), lines(A,C).
left(R,C)   :- beside(C,A), regions(A,R).
left(R,C)   :- beside(C,A), left(R,A).

follow(R,Q) :- lines(A,B), regions(A,R), regions(B,Q), R != Q.
follow(R,Q) :- left(R,C), left(Q,C), R < Q.

:- follow(R,Q), shown(R,S), shown(Q,S).
