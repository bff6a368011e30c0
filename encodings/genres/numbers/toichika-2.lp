%! One cell of each region holds a digit, which is the region's number if it has one. Each digit has exactly one equal
%! digit in its row and column together. As many cells lie between the two as the digit says, all of them empty, and
%! their regions share no border.
%@ genre Toichika 2
%@ also toichika2
%@ text Write a number in exactly one cell of each region; a small number in a region tells which. Each number has
%@ text exactly one equal number in its row and column together, its partner. Partners have as many cells between them as
%@ text their number says, all of them empty, and their regions do not border on each other.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ clue counts: numbers 1..
%@ answer digits: digits 1..
%@ draw counts: region-corner

&region_numbers.
&per_region(digits, count(1)).
&gaps(digits).
&neighbouring_regions.

% No more cells fit between two partners.
value(1..N-2) :- rows(N).
value(1..N-2) :- cols(N).

{ digits(C,V) : value(V) } 1 :- regions(C), cell(C).

:- told(R,N), regions(C,R), digits(C), not digits(C,N).

partners(A,B; B,A) :- gap(A,_,K,B), digits(A,K), digits(B,K).
cross(A,B)         :- line(L,A), line(L,B), A != B.
borders_on(A,Q)    :- regions(A,R), beside(R,Q).

:- digits(A), not partners(A,_).
:- digits(A,V), #count { B : cross(A,B), digits(B,V) } > 1.
:- partners(A,B), A < B, borders_on(A,Q), regions(B,Q).
