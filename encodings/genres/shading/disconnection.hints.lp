%@ size 10x10
%@ setter regions: 3..4

#program setter.
% A cell that could change its colour all by itself would leave two solutions.
&dividers.
beside(C,one)   :- inner(C,B), one(B).
beside(C,other) :- inner(C,B), other(B).
completes(C)    :- circling(C,Z,A), circling(C,A,B), not adj(C,A), black(Z), black(A), black(B).
:- beside(C,_), not black(C), not completes(C), #count { Group : beside(C,Group) } = 1.
:- beside(C,_), black(C), #count { B : adj(C,B), black(B) } = 1.

% So could one in a ring of black cells. A torus has no outside to tell that by.
outer(C)    :- cell(C), #count { B : adj(C,B) } < 4.
outdoors(C) :- outer(C), not black(C).
outdoors(B) :- outdoors(A), touch(A,B), not black(B).
:- cell(C), not black(C), not outdoors(C), outer(_).
