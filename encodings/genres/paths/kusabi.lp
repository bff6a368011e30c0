%@ genre Kusabi
%@ text Join the circles in pairs by lines through the centres of cells. Lines do not cross or share a cell. Each line
%@ text turns exactly twice, both times the same way, so that it has the shape of a U with two legs. The leg at an L is
%@ text longer than the other, the leg at an S is shorter, and an equals sign says that the two are equally long.
%@ source puzz.link
%! Each line is a U between two circles. The leg at an L is the longer, that at an S the shorter, and at = they are equal.
%@ needs square
%@ clue circles: symbols equal short long ?
%@ answer lines: lines
%@ draw circles: equal=equal-leg short=short-leg long=long-leg ?=any-leg
%@ glyph any-leg: circle .37 fill white width .05; silent; chars "( )"
%@ glyph equal-leg: circle .37 fill white width .05; text "=" size .5; chars "(=)"
%@ glyph short-leg: circle .37 fill white width .05; text "S" size .47; chars "(S)"
%@ glyph long-leg: circle .37 fill white width .05; text "L" size .47; chars "(L)"

% leg(A,D,K,P): the cell P lies K steps from the circle A, with no circle in the way. base(P,D,Q) lies across such legs.
leg(A,D,1,P)   :- circles(A), step(A,D,P), not circles(P).
leg(A,D,K+1,Q) :- leg(A,D,K,P), step(P,D,Q), not circles(Q).
across((n;s),e; (e;w),s).
base(P,D,Q) :- leg(_,D,_,P), across(D,E), step(P,E,Q), not circles(Q).
base(P,D,R) :- base(P,D,Q), across(D,E), step(Q,E,R), not circles(R).

% allows(A,Sign): the sign of the difference between the leg at A and the other one.
sign(equal,0; short,-1; long,1).
allows(A,Sign) :- circles(A,S), sign(S,Sign).
allows(A,Sign) :- circles(A), sign(_,Sign), not circles(A,S) : sign(S,_).

{ wedge(A,P,Q,B) } :- leg(A,D,K,P), base(P,D,Q), leg(B,D,L,Q), allows(A,Sign), allows(B,-Sign),
                      |K-L| * Sign = K-L, |Sign| <= |K-L|.

:- circles(C), #count { P,Q,B : wedge(C,P,Q,B); A,P,Q : wedge(A,P,Q,C) } != 1.

straight(A,P; P,A; P,Q; B,Q; Q,B) :- wedge(A,P,Q,B).
lines(C,C+1)    :- straight(A,B), A/1000 = B/1000, C = A..B-1.
lines(C,C+1000) :- straight(A,B), A\1000 = B\1000, C = A+1000*(0..(B-A)/1000-1).

&plain_between(circles).
