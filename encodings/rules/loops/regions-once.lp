%! The loop enters each region once, and leaves it once.
%@ clue regions: regions
%@ input lines: lines

region(R)     :- regions(_,R).
border(R,A,B) :- regions(C,R), link(C,A,B), not regions(A+B-C,R).

:- region(R), #count { A,B : border(R,A,B), lines(A,B) } != 2.
