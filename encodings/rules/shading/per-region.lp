%! Each region has exactly {count} {member} cell(s).
%@ input member: cells = black
%@ clue regions: regions
%@ param count: number

region(R) :- regions(_,R).

:- region(R), count(N), #count { C : regions(C,R), member(C) } != N.
