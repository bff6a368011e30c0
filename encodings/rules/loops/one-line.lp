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
