%! The edges between cells of different regions. A cell in no region differs from every cell in one.
%@ helper
%@ clue regions: regions

border(A,B) :- edge(A,B), regions(A,R), not regions(B,R).
border(A,B) :- edge(A,B), not regions(A), regions(B).

#show border/2.
