% Where lines end, and how they hang together.

%@ rule closed-lines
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

%@ rule open-lines
%! Every line runs from one {ends} cell to another, and every such cell is the end of a line.
%! Lines do not branch or cross.
%@ input ends: cells
%@ input lines: lines

reached(C) :- ends(C).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- ends(C), #count { A : lines(A,C); B : lines(C,B) } != 1.
:- lines(C), not reached(C).

#program plain.
:- lines(C), not ends(C), #count { A : lines(A,C); B : lines(C,B) } != 2.

%@ rule one-line
%! There is exactly one line: all that is drawn hangs together.
%@ input lines: lines
%@ input anchors: cells = lines

% Anchors are some of the line's cells. The first in reading order is the root, a fact if they are facts.
row(C/1000)       :- anchors(C).
lower(R)          :- row(R), row(Q), Q < R.
top(R)            :- row(R), not lower(R).
column(C\1000)    :- anchors(C), top(C/1000).
further(K)        :- column(K), column(J), J < K.
reached(1000*R+K) :- top(R), column(K), not further(K).

reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- not row(_).
:- lines(C), not reached(C).
