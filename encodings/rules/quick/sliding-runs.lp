%! Runs of {member} cells with known lengths slide along their line, in order and never touching.
%@ helper
%@ needs square
%@ input member: cells = black
%@ input lengths: relation 2 3

% Each run has a slider for its head and one for its tail, which are the same unless its length is `?`.
run(O,K,N,2*K,2*K)   :- lengths(O,K,N), N != any.
run(O,K,1,2*K,2*K+1) :- lengths(O,K,any).

% With all runs pushed towards O, run K starts at position I, and `slack` positions are left at the far end.
start(O,1,1)       :- lengths(O,_).
start(O,K+1,I+N+1) :- start(O,K,I), run(O,K,N,_,_), depth(O,D), I+N <= D+1.
slack(O,D+2-I)     :- lengths(O,K), K > 0, start(O,K+1,I), depth(O,D).

:- lengths(O,K), K > 0, not slack(O,_).
:- lengths(O,0), view(O,_,C), member(C).

% moved(O,V,J): the slider V has moved J positions or more.
slider(O,V) :- run(O,_,_,V,_).
slider(O,V) :- run(O,_,_,_,V).
moved(O,V,0) :- slider(O,V).
{ moved(O,V,1..S) } :- slider(O,V), slack(O,S).

pushes(O,H,T)   :- run(O,_,_,H,T), H < T.
pushes(O,T,2*K) :- run(O,K-1,_,_,T), lengths(O,K,_).

:- moved(O,V,J), J > 1, not moved(O,V,J-1).
:- pushes(O,V,W), moved(O,V,J), not moved(O,W,J).

% A cell between a head and its tail is a member; one in a gap, or before or behind all runs, is not.
:- run(O,K,N,H,T), start(O,K,I), slack(O,S), facing(O,_,Step), J = 0..S+N-1,
   not moved(O,H,J+1), moved(O,T,(J-N+1+|J-N+1|)/2), not member(O+(I+J)*Step).
:- run(O,K-1,_,_,T), start(O,K,I), facing(O,_,Step), moved(O,2*K,J), not moved(O,T,J+1), member(O+(I+J-1)*Step).
:- moved(O,2,J), J > 0, facing(O,_,Step), member(O+J*Step).
:- lengths(O,K), run(O,K,_,_,T), start(O,K+1,I), slack(O,S), facing(O,_,Step), J = 1..S,
   not moved(O,T,J), member(O+(I+J-2)*Step).
