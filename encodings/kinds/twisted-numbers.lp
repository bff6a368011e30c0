%! Between a twisted layer's atoms and its twist, which sees numbers alone.
% K = (Layer,Key) names a clue. entry(K,Tail) is printed, and stated(K,Tail) is what the rules read.

#defined entry/2.  #defined form/2.  #defined allowed/3.  #defined reach/1.  #defined meant/3.

is((L,S),Form) :- entry((L,S),_), form(L,Form).
several(K)     :- is(K,(listed;sorted)).

% The Ith number of each clue. A clue without groups is a lone 0.
printed(K,1,N) :- is(K,single), entry(K,(N,)).
printed(K,1,N) :- is(K,pointed), entry(K,(_,N)).
printed(K,I,N) :- several(K), entry(K,(I,N)), N != any, N != many.
printed(K,1,0) :- several(K), entry(K,(0,)).

possible(N) :- reach(Most), allowed(_,Low,High), N = -Most..Most, Low <= N <= High.
possible(0) :- reach(_), form(_,(listed;sorted)).

% Each has one true number that the layer allows. Rules never meet any other.
taken((L,S),I,N) :- meant((L,S),I,N), allowed(L,Low,High), Low <= N <= High.
taken(K,1,0)     :- meant(K,1,0), several(K).
:- printed(K,I,_), #count { N : taken(K,I,N) } != 1.
:- several(K), taken(K,_,0), entry(K,(2,_)).

stated(K,(N,))  :- is(K,single), taken(K,1,N).
stated(K,(D,))  :- is(K,pointed), entry(K,(D,)).
stated(K,(D,N)) :- is(K,pointed), entry(K,(D,)), taken(K,1,N).

stated(K,(0,))  :- several(K), taken(K,1,0).
stated(K,(1,))  :- several(K), entry(K,(0,)), not taken(K,1,0).
stated(K,(G,))  :- several(K), entry(K,(G,)), G > 0, not taken(K,1,0).
stated(K,(I,W)) :- several(K), entry(K,(I,W)), W = (any;many).
stated(K,(I,N)) :- is(K,listed), taken(K,I,N), N != 0.

% Rules may rely on the numbers of a cluster to ascend.
place(K,I)      :- is(K,sorted), printed(K,I,_).
stated(K,(P,N)) :- place(K,P), taken(K,I,N), N != 0, #count { J : taken(K,J,M), (M,J) <= (N,I) } = P.
