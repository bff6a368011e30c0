%! It exports near(C,B) for each radius(C,N) and every cell B at most N steps from C, and perhaps for further cells.
%@ helper
%@ example &within(numbers).
%@ input radius: relation 2

#show near/2.

#program plain.
% Counting the steps of a large radius costs more than it saves.
wide(C,N)      :- radius(C,N), cells(Cells), N > Cells/(|N|+1).
spare(C,C,N)   :- radius(C,N), not wide(C,N).
spare(C,B,K-1) :- spare(C,A,K), K > 0, adj(A,B).
near(C,B)      :- spare(C,B,_).
near(C,B)      :- wide(C,_), cell(B).

#program shortcut(square).
span(1-R..R-1,1-K..K-1) :- rows(R), cols(K).
length(N)               :- radius(_,N).
offset(N,1000*Y+X)      :- length(N), span(Y,X), |Y|+|X| <= N.

% The double negation keeps the grounder from trying all cells.
near(C,C+D) :- radius(C,N), offset(N,D), not not cell(C+D).
