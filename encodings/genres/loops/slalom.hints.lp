%@ size 8x8
%@ solver --eq=0
%@ setter blocks: 22% keep
%@ setter gates: 25% keep
%@ setter start: keep
%@ setter numbers: none
%@ setter arrows: 1..6

#program lemma(facts).
:- cell(C), #count { G : behind(G,C) } > 1.
:- gate(G), #count { K : place(G,K) } > 1.
:- told(_,_), rank(K), #count { G : place(G,K) } != 1.
:- follows(G,H), place(H,K), K > 0, not place(G,K-1).
:- follows(G,S), start(S), total(N), not place(G,N).

#program setter.
% A gate runs from a block to a block or the edge of the board.
:- gates(A,W), along(W,D), step(A,D,B), not gates(B,W).
:- arrows(B), not told(B,_).
:- rows(R), cols(K), #count { G : gate(G) } < (R+K)/3.
&wide_lines(lines).

#program draft.
% Gates are counted from cell to cell, as far as the setter's numbers go.
passed(S,0)   :- start(S).
passed(B,K)   :- passed(A,K), flow(A,B), not gates(B), not start(B).
passed(B,K+1) :- passed(A,K), flow(A,B), gates(B), K < 6.
place(G,K)    :- part(G,C), passed(C,K).
