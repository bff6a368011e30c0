%@ size 7x7
%@ solver --trans-ext=no --eq=0
%@ setter regions: 2..4
%@ setter digits: given

#program redundant.
% Search alone is slow to see that a region has more cells than there are digits.
:- regions(_,R), cols(N), #count { C : regions(C,R) } > N.

%@ rule consecutive-regions
#program lemma(facts).
size(R,N) :- regions(_,R), N = #count { C : regions(C,R) }.

:- size(R,N), holds(R,V), holds(R,W), W-V >= N.
