%@ rule palindromes
%@ setter palindromes: 3% cells=3..6 diagonal

%@ rule renban-lines
%@ setter renbans: cells=3..5 diagonal

#program lemma(facts).
% A digit that has none below it starts the run, and one that has none above it ends it.
size(L,N) :- on(L,_), N = #count { C : on(L,C) }.

:- size(L,N), holds(L,V), not holds(L,V-1), K = 1..N-1, not holds(L,V+K).
:- size(L,N), holds(L,V), not holds(L,V+1), K = 1..N-1, not holds(L,V-K).

%@ rule nabner-lines
%@ setter nabners: cells=3..4 diagonal

%@ rule entropic-lines
%@ setter entropics: cells=3..6 diagonal

%@ rule modular-lines
%@ setter modulars: cells=3..6 diagonal
