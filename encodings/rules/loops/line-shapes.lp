% Where lines end, and how they hang together.

%@ rule closed-lines
%! Lines do not end, branch or cross. Three hexagons around one corner are no loop.
%@ input lines: lines
%@ ensures lines: closed

:- triangle(A,B,C), lines(A,B), lines(B,C), lines(A,C).

#program plain.
:- lines(C), #count { A : lines(A,C); B : lines(C,B) } != 2.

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
%@ ensures lines: connected

% The search starts from the first anchor on the line. Anchors that are sure to be there make it quicker.
anchored     :- anchors(C), lines(C).
candidate(C) :- anchors(C), lines(C).
candidate(C) :- lines(C), not anchored.

reached(C) :- root(C).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- not candidate(_).
:- lines(C), not reached(C).

#program plain.
past(B) :- onward(A,B), candidate(A).
past(B) :- onward(A,B), past(A).
root(C) :- candidate(C), not past(C).
