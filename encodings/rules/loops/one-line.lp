%! All lines hang together as one, and every {stops} cell is on it.
%@ input stops: cells = lines
%@ input lines: lines

% The first candidate in reading order is the root, so there is no choice to make.
past(B)    :- next(A,B), candidate(A).
past(B)    :- next(A,B), past(A).
reached(C) :- candidate(C), not past(C).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- not candidate(_).
:- stops(C), not lines(C).
:- lines(C), not reached(C).

#program plain.
candidate(C) :- lines(C).

#program shortcut.
% Where the stops are facts, so is the root.
some_stop    :- stops(_).
candidate(C) :- stops(C).
candidate(C) :- not some_stop, lines(C).
