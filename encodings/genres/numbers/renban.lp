%@ genre Renban
%@ text Write a digit from 1 to the length of a row in every cell, so that no digit repeats in a row or column. The
%@ text digits of a region are different and consecutive, in any order.
%@ source LM 2017, round 6
%@ reading A region repeats no digit.
%@ clue regions: regions
%@ answer digits: digits 1..

&latin.
&consecutive_regions(digits).

%@ rule consecutive-regions
%! The digits of each region are consecutive numbers in any order, each of them once.
%@ input digit: digits = digits
%@ clue regions: regions

holds(R,V) :- regions(C,R), digit(C,V).

:- holds(R,V), #count { C : regions(C,R), digit(C,V) } > 1.
:- regions(R,R), #count { V : holds(R,V), not holds(R,V+1) } > 1.
