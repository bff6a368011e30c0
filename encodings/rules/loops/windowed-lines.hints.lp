%@ rule loop-counts
#program shortcut.
% Each loop carries the number of its first cell, in binary.
place(2**I) :- rows(H), cols(W), I = 0..19, 2**I < H*W.
one(C,P)    :- at(C,Y,X), cols(W), place(P), ((Y-1)*W+X-1) & P != 0.

{ bit(C,P) } :- lines(C), place(P).

:- lines(A,B), bit(A,P), not bit(B,P).
:- lines(A,B), bit(B,P), not bit(A,P).

% That number exceeds none of its cells' own, and equals one.
:- bit(C,P), not one(C,P), bit(C,Q) : one(C,Q), Q > P.

reached(C) :- lines(C), bit(C,P) : one(C,P).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- lines(C), not reached(C).

apart(A,B) :- pair(A,B), bit(A,P), not bit(B,P).
apart(A,B) :- pair(A,B), bit(B,P), not bit(A,P).
same(A,B)  :- pair(A,B), lines(A), not apart(A,B).

#program lemma(square, whole, facts).
:- lines(A,B), apart(A,B).
