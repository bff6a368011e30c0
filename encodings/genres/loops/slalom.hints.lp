%@ size 8x8
%@ solver --eq=0
%@ setter blocks: 20% keep
%@ setter gates: keep
%@ setter start: keep
%@ setter numbers: none
%@ setter arrows: 1..6

#program redundant.
:- behind(G,C), behind(H,C), G < H.
:- gate(G), #count { K : place(G,K) } > 1.
:- told(_,_), total(N), K = 1..N, #count { G : place(G,K) } != 1.
:- follows(G,H), place(H,K), K > 0, not place(G,K-1).
:- follows(G,S), start(S), total(N), not place(G,N).

#program setter.
% A gate runs from a block to a block or the edge of the board.
:- gates(A,W), along(W,D), step(A,D,B), not gates(B,W).
:- arrows(B), not told(B,_).
:- rows(R), cols(K), total(N), 3*N < R+K.
