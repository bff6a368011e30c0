%@ size 10x10
%@ solver --lookahead=atom,1 --eq=1
%@ setter arrows: 0..4 12%

#program lemma.
% Of two free neighbours, one is on the loop.
pair(A) :- A = #min { C : cell(C), not arrows(C), cell(C+1), not arrows(C+1) }, A < #sup.
start(A;A+1) :- pair(A).
