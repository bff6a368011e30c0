%@ genre Sudoku
%@ also Number Place
%@ text Write a digit from 1 to the length of a row in every cell, so that no digit repeats in a row, a column or an
%@ text outlined region.
%@ source classic
%@ answer digits: digits

&latin.
&sudoku_regions(digits).

%@ rule sudoku-regions
%! Each region holds every digit from 1 to the length of a row once. Where none are drawn, the regions are square boxes.
%@ input digit: digits = digits
%@ clue regions: regions
%@ draw regions: boxes

boxed   :- not regions(_,_).
side(S) :- boxed, cols(N), S = 1..N, S*S = N.

&reject("without regions, the length of a row must be a square number such as 4, 9 or 16") :- boxed, not side(_).

zone(R,C)                    :- regions(C,R).
zone(box((Y-1)/S,(X-1)/S),C) :- side(S), at(C,Y,X).
zone(Z)                      :- zone(Z,_).

:- zone(Z), cols(N), V = 1..N, #count { C : zone(Z,C), digit(C,V) } != 1.
