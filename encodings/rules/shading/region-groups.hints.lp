%@ rule leading-groups
#program shortcut.
% In a large region, a chain is smaller than all pairs.
region(R)   :- regions(_,R).
large(R)    :- region(R), #count { C : regions(C,R) } > 12.
rank(R,I,C) :- large(R), regions(C,R), I = #count { A : regions(A,R), A < C }.
then(A,B)   :- rank(R,I,A), rank(R,I+1,B).

past(B) :- regions(A,R), not large(R), regions(B,R), A < B, member(A).
past(B) :- then(A,B), member(A).
past(B) :- then(A,B), past(A).

%@ rule dividers
%@ setter walls: none
