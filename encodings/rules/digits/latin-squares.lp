% Each value once in each line or region.

%@ rule latin
%! Each row and each column holds every digit from 1 to the length of a row once.
%@ answer digits: digits 1..

value(1..N) :- cols(N).

&once_per_line(value).

%@ rule latin-from-zero
%! Each row and each column holds every digit from 0 to one less than the length of a row once.
%@ answer digits: digits

value(0..N-1) :- cols(N).

&once_per_line(value).

%@ rule latin-up-to
%! Each row and each column holds every digit from 1 to {max} once; its other cells stay empty.
%@ param max: number 1..
%@ answer digits: digits 1..

value(1..M) :- max(M), cols(N), M <= N.

&once_per_line(value).

:- max(M), cols(N), M > N.

%@ rule latin-with-gaps
%! Each row and each column has {gaps} empty cell(s), and holds the digits from 1 upward once each in its other cells.
%@ reading A block counts as an empty cell.
%@ param gaps: number
%@ answer digits: digits 1..

value(1..N-G) :- cols(N), gaps(G).

&once_per_line(value).

:- cols(N), gaps(G), G > N.

%@ rule region-digits
%! Each region holds every digit from 1 to its number of cells once. A cell in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&region_sizes.

value(R,1..N) :- size(R,N).

:- regions(C,_), #count { V : digits(C,V) } != 1.
:- value(R,V), #count { C : regions(C,R), digits(C,V) } != 1.

#program plain.
{ digits(C,V) } :- regions(C,R), value(R,V).

%@ rule once-per-line
%! Each row and each column of a square board holds each value once, and no other digit.
%@ helper
%@ input value: relation 1
%@ answer digits: digits

&reject("the board must have as many rows as columns") :- rows(R), cols(K), R != K.

:- cell(C), #count { V : digits(C,V) } > 1.
:- line(L), value(V), #count { C : line(L,C), digits(C,V) } != 1.

#program plain.
{ digits(C,V) } :- cell(C), value(V).
