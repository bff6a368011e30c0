%! There is exactly one line, and every {stops} cell is on it.
%@ input stops: cells = lines
%@ input lines: lines

% The first candidate in reading order is the root, so there is no choice to make.
row(C/1000)       :- candidate(C).
lower(R)          :- row(R), row(Q), Q < R.
top(R)            :- row(R), not lower(R).
column(C\1000)    :- candidate(C), top(C/1000).
further(K)        :- column(K), column(J), J < K.
reached(1000*R+K) :- top(R), column(K), not further(K).

reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- not row(_).
:- stops(C), not lines(C).
:- lines(C), not reached(C).

#program plain.
candidate(C) :- lines(C).

#program shortcut.
% Where the stops are facts, so is the root.
some_stop    :- stops(_).
candidate(C) :- stops(C).
candidate(C) :- not some_stop, lines(C).
