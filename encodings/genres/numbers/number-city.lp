%! Each cell of a region holds a positive digit, and each digit occurs there less often than the next smaller one.
%@ genre Number City
%@ also numcity
%@ text Write a positive number in every cell. In a region, the cells with one number are connected without crossing a
%@ text thick line, and form a district. The districts of a region differ in size: the largest has the number 1, the
%@ text next largest 2, and so on. Equal numbers share no edge across a thick line.
%@ source puzz.link
%@ reading A cell in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&region_sizes.

% V districts of different sizes need 1 + 2 + ... + V cells.
value(R,V) :- size(R,N), V = 1..N, V <= 2*N/(V+1).
holds(R,V) :- regions(C,R), digits(C,V).

{ digits(C,V) } :- regions(C,R), cell(C), value(R,V).

:- regions(C,_), cell(C), #count { V : digits(C,V) } != 1.
:- holds(R,V), V > 1, #sum { 1,C : regions(C,R), digits(C,V-1); -1,C : regions(C,R), digits(C,V) } <= 0.

&districts(digits).

%@ rule districts
%! Equal digits of a region are connected without crossing a border, and equal digits share no edge across one.
%@ input digit: digits = digits
%@ clue regions: regions

&dividers.

past(B,V)    :- regions(A,R), regions(B,R), A < B, digit(A,V).
reached(C,V) :- digit(C,V), not past(C,V).
reached(B,V) :- reached(A,V), inner(A,B), digit(B,V).

:- digit(C,V), not reached(C,V).
:- thick(A,B), digit(A,V), digit(B,V).
