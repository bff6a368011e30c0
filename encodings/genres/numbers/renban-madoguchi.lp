%! Two numbers on either side of a thick line differ by the length of that line, measured as far as it runs straight.
%@ genre Renban Madoguchi
%@ text Write a positive number in every empty cell. The numbers of a region are different and consecutive, in any
%@ text order. Two neighbours with a thick line between them differ by the length of that line, which is measured in
%@ text cells for as far as it runs straight on, through junctions too.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ clue numbers: numbers told 1..
%@ answer digits: digits 1..

&anchored_digits(allowed).
&consecutive_regions(digits).
&dividers.
&region_sizes.

% The line between A and B goes on between C and the cell beside that.
along(A,B,A)   :- thick(A,B).
along(A,B,C+D) :- along(A,B,C), D = (1001-(B-A); B-A-1001), thick(C+D,C+D+B-A).
length(A,B,N)  :- thick(A,B), N = #count { C : along(A,B,C) }.
apart(A,B,N; B,A,N) :- length(A,B,N).

&digit_differences(length, digits).

&reject("the cell {C:cell} is in no region") :- cell(C), not regions(C).

#program plain.
% A way between two cells need enter no region twice.
entry(R,K) :- apart(A,_,N), regions(A,R), K = 1..N.
reach(N+Sum) :- cells(N), Sum = #count { R,K : entry(R,K) }.
allowed(C,V) :- cell(C), numbers(_,N), reach(Sum), V = N-Sum..N+Sum, V > 0.
