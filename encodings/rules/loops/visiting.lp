% Which cells a line visits.

%@ rule visits
%! Every {member} cell is on a line.
%@ input member: cells
%@ input lines: lines

:- member(C), not lines(C).

%@ rule avoids
%! No line enters a {member} cell.
%@ input member: cells = numbers
%@ input lines: lines

:- member(C), lines(C).

%@ rule regions-once
%! The line enters each region once and leaves it once: it crosses the region's border exactly twice.
%@ clue regions: regions
%@ input lines: lines

region(R)     :- regions(_,R).
border(R,A,B) :- edge(A,B), regions(A,R), not regions(B,R).
border(R,A,B) :- edge(A,B), regions(B,R), not regions(A,R).

:- region(R), not 2 #count { A,B : border(R,A,B), lines(A,B) } 2.
