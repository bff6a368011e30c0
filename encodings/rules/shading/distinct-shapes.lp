%! No two connected groups of {member} cells have the same shape, even if one is turned or mirrored.
%@ input member: cells = black
%@ needs square

% A motion is one of eight turns or mirrorings, given by where it takes a step down and a step right, and then a shift.
% Of the two quarter turns, which undo each other, one is enough.
turn(1000,1).  turn(-1000,1).  turn(1000,-1).  turn(-1000,-1).
turn(1,1000).  turn(-1,-1000).  turn(1,-1000).
turned(Down,Right,C,Y*Down+X*Right) :- turn(Down,Right), at(C,Y,X).

image(m(Down,Right,B-A),C,B) :- turned(Down,Right,C,A), cell(B).

radius(N) :- cells(N).
&groups(member, radius).

% The motion M does not take the group at C onto a whole group.
differs(M,C) :- image(M,C,D), member(C), not member(D).
differs(M,C) :- image(M,C,D), member(D), not member(C).
differs(M,C) :- image(M,C,_), adj(C,A), not image(M,A,_), member(C), member(A).
differs(M,C) :- image(M,C,D), adj(D,B), not image(M,_,B), member(C), member(B).
differs(M,C) :- differs(M,A), adj(A,C), image(M,C,_), member(C).

:- leader(A), image(M,A,B), not differs(M,A), not joined(A,B).
