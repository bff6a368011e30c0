%! root(G,V): the given digit V > 3 at G starts a part. near(G,C,V): that part is large enough to get to C.
%@ helper
%@ answer digits: digits

% Equal given digits that share an edge start together.
root(G,V)   :- given_digits(G,V), cells(N), 3 < V, V <= N, not given_digits(G-1,V), not given_digits(G-1000,V).
kernel(G,G) :- root(G,_).
kernel(G,B) :- kernel(G,A), root(G,V), adj(A,B), given_digits(B,V).
lacks(G,V-S) :- root(G,V), S = #count { C : kernel(G,C) }.

% spare(G,C,K): the part can get to C with K cells to spare.
open(A,B)      :- adj(A,B), not given_digits(B,_).
spare(G,C,K)   :- kernel(G,C), lacks(G,K).
spare(G,B,K-1) :- spare(G,A,K), K > 0, open(A,B).
spare(G,B,K-1) :- spare(G,A,K), K > 0, root(G,V), adj(A,B), given_digits(B,V).

near(G,C,V) :- spare(G,C,_), root(G,V).

#show root/2.  #show near/3.
