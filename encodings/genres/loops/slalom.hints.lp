%@ size 8x8
%@ solver --eq=0
%@ setter blocks: 22% keep
%@ setter gates: 25% keep
%@ setter start: keep
%@ setter numbers: none
%@ setter arrows: 1..6

#program shortcut(facts).
% past(C,K): up to and with C, the loop has passed K gates or more. Each step ties the counts of its two cells together.
kept(K) :- rank(K), told(_,N), K <= N+1.
{ past(C,K) } :- cell(C), not start(C), kept(K).
past(C,0)     :- cell(C).

% A level step gains nothing, in either direction.
level(A,B)  :- edge(A,B), not gates(A), not gates(B), not start(A), not start(B).
onto(A,B,0) :- adj(A,B), not level(A,B), not level(B,A), not gates(B), not start(B).
onto(A,B,1) :- adj(A,B), gates(B).

:- past(C,K), K > 1, not past(C,K-1).
:- past(C,1), not lines(C).
:- level(A,B), lines(A,B), kept(K), past(A,K), not past(B,K).
:- level(A,B), lines(A,B), kept(K), past(B,K), not past(A,K).
:- onto(A,B,Gain), flow(A,B), kept(K), past(A,K-Gain), not past(B,K).
:- onto(A,B,Gain), flow(A,B), kept(K), past(B,K), not past(A,K-Gain).
:- start(S), flow(A,S), kept(K), not past(A,K).

place(G,N) :- meant(B,G), told(B,N), rank(N), part(G,C), past(C,N), not past(C,N+1).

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
