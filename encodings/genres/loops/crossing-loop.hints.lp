%@ size 8x8
%@ setter crossings: 8% keep
%@ setter corners: 0..4

%@ rule crossing-tour
#program redundant.
:- edge(A,B), flow(A,B), flow(B,A).
:- cell(C), not crossings(C), #count { A : flow(A,C) } != 1.
:- cell(C), not crossings(C), #count { B : flow(C,B) } != 1.
:- crossings(C), step(C,_,B), flow(C,B), not flow(2*C-B,C).
