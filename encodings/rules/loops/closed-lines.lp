%! Lines do not end, branch or cross, and a loop has four cells or more.
%@ input lines: lines

hexagons :- edge(C,C+(999;1001)).

:- hexagons, lines(C), #count { A : lines(A,C); B : lines(C,B) } != 2.
:- hexagons, lines(A,B), lines(B,C), lines(A,C).

% Squares get clauses, which are quicker than counting: no exit is a cell's only one, and no cell has three.
:- not hexagons, lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C),    not lines(C-1000,C).
:- not hexagons, lines(C,C+1000), not lines(C,C+1),    not lines(C-1,C),    not lines(C-1000,C).
:- not hexagons, lines(C-1,C),    not lines(C,C+1),    not lines(C,C+1000), not lines(C-1000,C).
:- not hexagons, lines(C-1000,C), not lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C).

:- not hexagons, lines(C,C+1),    lines(C-1,C),    lines(C,C+1000).
:- not hexagons, lines(C,C+1),    lines(C-1,C),    lines(C-1000,C).
:- not hexagons, lines(C,C+1000), lines(C-1000,C), lines(C,C+1).
:- not hexagons, lines(C,C+1000), lines(C-1000,C), lines(C-1,C).
