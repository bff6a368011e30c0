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
%@ example &one_line(anchors(circles)).
%@ input lines: lines
%@ input anchors: cells = null
%@ input sure: cells = null
%@ requires sure: derived
%@ ensures lines: connected

% The root is the first of the line's cells that is an anchor, or else of all. Of the `sure` cells, if there are any,
% the caller knows that the line passes one, which spares the rule from looking elsewhere.
hinted(C)    :- anchors(C), lines(C).
hinted(C)    :- sure(C), lines(C).
anchored     :- hinted(_).
anchored     :- sure(_).
candidate(C) :- hinted(C).
candidate(C) :- lines(C), not anchored.

reached(C) :- root(C).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- not lines(_).
:- lines(C), not reached(C).

#program plain.
past(B) :- onward(A,B), candidate(A).
past(B) :- onward(A,B), past(A).
root(C) :- candidate(C), not past(C).
