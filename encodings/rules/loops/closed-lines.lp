%! Lines do not end, branch or cross, and a loop has four cells or more.
%@ input lines: lines

#program plain.
:- lines(C), #count { A : lines(A,C); B : lines(C,B) } != 2.

% Three hexagons meet at a corner.
:- lines(A,B), lines(B,C), lines(A,C).

#program shortcut.
% No exit is a cell's only one.
:- lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C),    not lines(C-1000,C).
:- lines(C,C+1000), not lines(C,C+1),    not lines(C-1,C),    not lines(C-1000,C).
:- lines(C-1,C),    not lines(C,C+1),    not lines(C,C+1000), not lines(C-1000,C).
:- lines(C-1000,C), not lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C).

% No cell has three.
:- lines(C,C+1),    lines(C-1,C),    lines(C,C+1000).
:- lines(C,C+1),    lines(C-1,C),    lines(C-1000,C).
:- lines(C,C+1000), lines(C-1000,C), lines(C,C+1).
:- lines(C,C+1000), lines(C-1000,C), lines(C-1,C).
