%@ size 7x7
%@ setter orbits: keep
%@ setter digits: given

%@ rule orbit-sums
#program setter.
% An ellipse around one whole cell passes through its four neighbours, and a long one through two cells more.
shape(0;2;2000;999;1001).
passes(S,D) :- shape(S), D = (-1000;-1;1;1000;-S;S), D != 0.

shows(C,S) :- cell(C), shape(S), cell(C+(-S;S)).

{ drawn(C,S) : shows(C,S) } 1 :- cell(C).

orbits(C,C)     :- drawn(C,_).
orbits(C,C,C+D) :- drawn(C,S), passes(S,D), cell(C+D).

:- cols(N), #count { C : drawn(C,_) } < N-2.
&dull(C) :- drawn(C,0).
