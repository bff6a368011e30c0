%@ rule white-connected
#program lemma(square, whole).
% If the black cells are connected too, the two colours cannot cross. With `black-connected`, `split` is known false.
&first_area(black).
split :- black(C), not reached(C).
&no_crossing(black) :- not split.

%@ rule snake-shape
#program shortcut(square).
end(C)     :- member(C), { member(C+(1;-1;1000;-1000)) } 1.
reached(B) :- reached(A), B = A+(1;-1;1000;-1000), member(B).
:- member(C), 3 { member(C+(1;-1;1000;-1000)) }.
:- member(C), not member(C+1), not member(C-1), not member(C+1000), not member(C-1000).

:- member(A), member(A+1001), not member(A+1), not member(A+1000).
:- member(A), member(A+999), not member(A-1), not member(A+1000).

%@ rule first-area
#program shortcut(square).
% The steps from one cell share their condition, which grounds smaller than a condition on each target.
met(C)        :- member(C), not past(C).
met(C+Offset) :- reached(C), cell(C), direction(_,Offset).
reached(C)    :- met(C), member(C).
