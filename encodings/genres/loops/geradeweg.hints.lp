%@ size 10x10
%@ solver --eq=0
%@ setter numbers: 1..6

#program shortcut(square, facts).
untold(C) :- numbers(C), not numbers(C,_).
&segments(untold).
:- untold(C), uneven(C), exit(C,D), clockwise(D,E), exit(C,E).

% One step too many is enough to break a number.
axis(e,across; w,across; n,down; s,down).
runs(C,D,1)   :- numbers(C,_), exit(C,D).
runs(C,D,K+1) :- runs(C,D,K), numbers(C,N), K <= N, direction(D,Offset), B = C+K*Offset, exit(B,D).
along(C,Axis) :- runs(C,D,1), axis(D,Axis).

:- numbers(C,N), along(C,Axis), #count { D,K : runs(C,D,K), axis(D,Axis) } != N.
