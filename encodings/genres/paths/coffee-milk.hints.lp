%@ size 8x8
%@ setter circles: 35% keep

#program setter.
:- circles(G,g), #count { C : group(G,C) } < 5.

#program draft.
% Lines are short, and a group stays near its grey circle.
near(A,B)  :- area(A), area(B), |A/1000-B/1000| + |A\1000-B\1000| <= 3.
group(G,B) :- group(G,A), joined(A,B), near(A,B), near(G,B), not circles(B,g).

:- joined(A,B), not near(A,B).
:- group(G,A), joined(A,B), near(A,B), not group(G,B).
