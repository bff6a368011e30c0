%@ size 10x10
%@ setter across, down: keep
%@ setter blocks: keep

#program redundant.
:- cell(C), not digits(C).
:- length(R,K), #count { V : holds(R,V) } > K.
:- run(R,A), run(R,B), A < B, digits(A,V), not not digits(B,V).

#program shortcut.
% K different digits, one of which is V, add up to at least Low. Turning each digit D into 10-D gives the most.
least(K,V,K*(K-1)/2+K) :- K = 1..9, V = 1..K.
least(K,V,K*(K-1)/2+V) :- K = 1..9, V = K+1..9.
allows(R,V)    :- total(R,N), length(R,K), least(K,V,Low), least(K,10-V,Rest), Low <= N <= 10*K-Rest.
allows(R,1..9) :- length(R,_), not total(R,_).
candidate(C,V) :- run((A,1),C), run((B,1000),C), allows((A,1),V), allows((B,1000),V).

#program layout.
&kakuro_blocks.

%@ rule runs
#program setter.
% Sums near the least or the greatest of their length leave few ways to fill a run.
extreme(R,K*(K+1)/2+D)            :- length(R,K), D = 0..2.
extreme(R,K*(19-K)/2-D)           :- length(R,K), D = 0..2.
possible(R,K*(K+1)/2..K*(19-K)/2) :- length(R,K).

1 { across(B,N) : possible((B,1),N) } 1  :- length((B,1),_), area(B).
1 { down(B,N) : possible((B,1000),N) } 1 :- length((B,1000),_), area(B).

telling(R) :- total(R,N), extreme(R,N).

:- run((A,1),C), run((B,1000),C), area(A), area(B), not telling((A,1)), not telling((B,1000)).
