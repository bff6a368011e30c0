%@ rule loop-through
#program redundant.
start(C) :- C = #min { A : stops(A) }, C < #sup.

%@ rule loop-or-black
%@ solver --eq=0
