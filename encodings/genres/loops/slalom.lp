%@ genre Slalom
%@ also Suraromu
%@ text Draw one loop through the centres of white cells, without branches or crossings. It starts at the circle, which
%@ text shows the number of gates. A gate is a dashed line: the loop crosses each gate exactly once, straight through
%@ text one of its cells, and enters no other cell of it. A number on a black cell tells at which place, counted from
%@ text the circle in one direction of travel, the loop crosses a gate that ends there. An arrow says which gate is
%@ text meant.
%@ source puzz.link
%@ reading The loop's direction is no part of the answer.
%@ reading A number without an arrow holds for at least one of the gates that end at its cell.
%! The loop passes the circle and crosses each gate once, straight through. It takes the numbered gates at those places.
%@ needs square
%@ clue start: marks
%@ clue gates: symbols ns ew
%@ clue numbers: numbers 1.. on-blocks
%@ clue arrows: pointers 1.. on-blocks
%@ answer lines: lines
%@ draw gates: ns=upright-gate ew=level-gate
%@ draw start: none
%@ glyph upright-gate: line 0,-.5 0,.5 width .07 dashed; chars "┊"
%@ glyph level-gate: line -.5,0 .5,0 width .07 dashed; chars "┈┈┈"

&blocks.
&loop_through(start).
&exits(lines).

along(ns,n; ns,s; ew,e; ew,w).

% A gate is named by its first cell.
onward(A,B) :- gates(A,W), along(W,D), step(A,D,B), gates(B,W), A < B.
gate(G)     :- gates(G), not onward(_,G).
part(G,G)   :- gate(G).
part(G,B)   :- part(G,A), onward(A,B).
total(N)    :- N = #count { G : gate(G) }.

:- gates(C,W), along(W,D), exit(C,D).
:- gate(G), #count { C : part(G,C), lines(C) } != 1.

% meant(B,G): the number on the block B may be that of the gate G.
ends(B,D,G) :- part(G,C), gates(C,W), along(W,D), ahead(B,D,C), not cell(B).
meant(B,G)  :- numbers(B), ends(B,_,G).
meant(B,G)  :- arrows(B,D), ends(B,D,G).
told(B,N)   :- numbers(B,N).
told(B,N)   :- arrows(B,_,N).

&reject("there must be exactly one circle") :- #count { C : start(C) } != 1.
&reject("the circle at {C:cell} lies on a gate") :- start(C), gates(C).
&reject("the number at {B:cell} has no gate") :- told(B,_), not meant(B,_).
&reject("the cell {B:cell} has two numbers") :- numbers(B), arrows(B).

% Only numbers give the loop a direction.
route(A,B) :- lines(A,B), told(_,_).
&flows(route).

rank(1..N) :- total(N).

:- told(B,N), not place(G,N) : meant(B,G).

#program plain.
% behind(G,C): G is the last gate, or the circle, at or before C.
stage(G,C)   :- part(G,C).
stage(S,S)   :- start(S).
behind(G,C)  :- stage(G,C).
behind(G,B)  :- behind(G,A), flow(A,B), not stage(_,B).
follows(G,H) :- behind(G,A), flow(A,B), stage(H,B).

place(S,0)   :- start(S).
place(H,K+1) :- place(G,K), follows(G,H), gate(H), rank(K+1).

#program picture.
&draw(white_circle,C,N) :- start(C), total(N).
