%! Write a digit from 1 to 9 in every cell. No digit occurs twice in a run of cells between blocks, and a number on a
%! block is the sum of the run that starts to its right or below it.
%@ genre Kakuro
%@ source LM 2017, round 7
%@ reading A run without a sum repeats no digit either.
%@ size 10x10
%@ clue blocks: blocks
%@ answer digits: digits
%@ setter across, down: keep
%@ setter blocks: keep

&runs.

{ digits(C,V) : candidate(C,V) } 1 :- cell(C).

holds(R,V) :- run(R,C), digits(C,V).

:- length(R,K), #count { V : holds(R,V) } < K.
:- total(R,N), #sum { V : holds(R,V) } != N.

#program redundant.
:- cell(C), not digits(C).
:- length(R,K), #count { V : holds(R,V) } > K.
:- length(R,_), V = 1..9, #count { C : run(R,C), digits(C,V) } > 1.

#program plain.
candidate(C,1..9) :- cell(C).

#program shortcut.
% K different digits, one of which is V, add up to at least Low. Turning each digit D into 10-D gives the most.
least(K,V,K*(K-1)/2+Top) :- K = 1..9, V = 1..9, Top = #max { D : D = (V;K) }.
allows(R,V)    :- total(R,N), length(R,K), least(K,V,Low), least(K,10-V,Rest), Low <= N <= 10*K-Rest.
allows(R,1..9) :- length(R,_), not total(R,_).
candidate(C,V) :- run((A,1),C), run((B,1000),C), allows((A,1),V), allows((B,1000),V).

#program layout.
&kakuro_blocks.
