%! A number on an edge is the sum of the two digits beside it.
%@ genre Kazunori Room
%@ text Write a digit in every cell. A region holds each digit from 1 to half its number of cells twice, in two cells
%@ text that share an edge with no thick line on it. No 2×2 square has four equal digits. A number on an edge is the sum
%@ text of the two digits beside it.
%@ source puzz.link
%@ clue regions: regions
%@ clue sums: edge numbers 2..
%@ answer digits: digits 1..
%@ draw sums: small-circle

&region_pairs.
&no_equal_2x2(digits).

:- sums(A,B,N), digits(A,V), not digits(B,N-V).
:- sums(A,B,N), digits(B,V), not digits(A,N-V).

%@ rule region-pairs
%! Each region holds every digit from 1 to half its number of cells twice, side by side, and has no empty cell. A cell
%! in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&region_sizes.
&dividers.

value(R,1..N/2) :- size(R,N).

{ digits(C,V) } :- regions(C,R), cell(C), value(R,V).

:- regions(C,_), cell(C), #count { V : digits(C,V) } != 1.
:- value(R,V), #count { C : regions(C,R), digits(C,V) } != 2.
:- digits(A,V), #count { B : inner(A,B), digits(B,V) } = 0.

%@ rule no-equal-2x2
%! No 2×2 square holds four equal digits.
%@ input digit: digits = digits

:- square(A,B,C,D), digit(A,V), not not digit(B,V), not not digit(C,V), not not digit(D,V).
