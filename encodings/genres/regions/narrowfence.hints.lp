%@ size 6x6
%@ setter symbols: keep

#program draft.
% Puzzles are rarely unique unless their parts are nearly as small as the rules allow.
&small_shapes.
bent((N,S),Y,X) :- shape((N,S),Y,X), shape((N,S),1,_), S != "O", N < 5.
bent((5,S),Y,X) :- shape((5,S),Y,X), shape((5,S),1,_), cells(Cells), Cells\4 != 0.
bent((5,S),Y,X) :- shape((5,S),Y,X), shape((5,S),1,_), cells(Cells), Cells > 48.
&tiling(bent).

under(C,K) :- symbols(C,K).
under(B,K) :- under(A,K), parts(A,B).
under(A,K) :- under(B,K), parts(A,B).

:- cell(C), #count { K : under(C,K) } != 1.
:- laid(P,_), #count { C : covers(P,C), symbols(C) } != 1.
:- bent(S,1,_), symbols(_,K), #count { C : symbols(C,K), shaped(C,S) } > 1.
:- symbols(_,K), #count { C : symbols(C,K), shaped(C,(3,"L")) } = 0.

#program lemma(facts).
% The parts of one symbol have at least 3, 4, 4, 4, 5, ... cells, which bounds each of them.
least(K,I,Size) :- symbols(_,K), N = #count { C : symbols(C,K) }, I = 1..N, Size = #max { 3; 4 : I > 1; 5 : I > 4 }.
slack(N-Needed) :- cells(N), Needed = #sum { Size,K,I : least(K,I,Size) }.
most(S,Size+N)  :- symbols(S,K), least(K,I,Size), not least(K,I+1,_), slack(N).
:- most(S,N), #count { C : owns(S,C) } > N.
:- most(S,N), owns(S,C), |C/1000-S/1000| + |C\1000-S\1000| >= N.

% Small parts are told far sooner by their patterns.
&small_shapes.
short((N,S),Y,X) :- shape((N,S),Y,X), N < 5.
&laid_pieces(short).
:- short(S,0,_), symbols(_,K), #count { C : symbols(C,K), shaped(C,S) } > 1.
:- short(S,0,_), not short(S,1,_), shaped(C,S).
:- cell(C), #count { K : under(C,K) } != 1.
