%! Lines do not end, branch or cross.
%@ input lines: lines

#program plain.
:- lines(C), #count { A,B : link(C,A,B), lines(A,B) } != 2.

#program shortcut.
% No exit is a cell's only one.
:- cell(C), lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C),    not lines(C-1000,C).
:- cell(C), lines(C,C+1000), not lines(C,C+1),    not lines(C-1,C),    not lines(C-1000,C).
:- cell(C), lines(C-1,C),    not lines(C,C+1),    not lines(C,C+1000), not lines(C-1000,C).
:- cell(C), lines(C-1000,C), not lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C).

% No cell has three.
:- cell(C), lines(C,C+1),    lines(C-1,C),    lines(C,C+1000).
:- cell(C), lines(C,C+1),    lines(C-1,C),    lines(C-1000,C).
:- cell(C), lines(C,C+1000), lines(C-1000,C), lines(C,C+1).
:- cell(C), lines(C,C+1000), lines(C-1000,C), lines(C-1,C).
