%@ rule leading-groups
#program shortcut.
rank(R,I,C) :- regions(C,R), I = #count { A : regions(A,R), A < C }.
then(A,B)   :- rank(R,I,A), rank(R,I+1,B).
past(B)     :- then(A,B), member(A).
past(B)     :- then(A,B), past(A).

%@ rule dividers
%@ setter walls: none
