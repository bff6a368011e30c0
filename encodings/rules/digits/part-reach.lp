%! root(G,V): the given digit V > 3 at G starts a part. near(G,C,V): that part is large enough to get to C.
%@ helper
%@ needs square
%@ answer digits: digits

% Equal given digits that share an edge start together.
root(G,V)     :- given_digits(G,V), cells(N), V > 3, V <= N, not given_digits(G-1,V), not given_digits(G-1000,V).
kernel(G,G,V) :- root(G,V).
kernel(G,B,V) :- kernel(G,A,V), B = A+(1;-1;1000;-1000), given_digits(B,V).
lacks(G,V-S)  :- root(G,V), S = #count { C : kernel(G,C,V) }.

% spare(G,C,V,K): the part can get to C with K cells to spare.
open(A,B)        :- adj(A,B), not given_digits(B,_).
spare(G,C,V,K)   :- kernel(G,C,V), lacks(G,K).
spare(G,B,V,K-1) :- spare(G,A,V,K), K > 0, open(A,B).
spare(G,B,V,K-1) :- spare(G,A,V,K), K > 0, B = A+(1;-1;1000;-1000), given_digits(B,V).

near(G,C,V) :- spare(G,C,V,_).

#show root/2.  #show near/3.
