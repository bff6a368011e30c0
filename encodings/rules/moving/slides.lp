%! Each {pieces} cell holds a piece, which stays or moves in a straight line. No two pieces' tracks share a cell, and the
%! lines are the tracks. It exports heads(P,D), passes(P,C) for all cells of a track, stops(P,C), distance(P,N) and
%! landed(C), where P is the cell on which a piece starts.
%@ helper
%@ example &slides(numbers).  :- numbers(P,N), not distance(P,N).
%@ needs square
%@ input pieces: cells = numbers
%@ answer lines: lines

% The piece P gets to B with its Kth step.
{ moves(P,D,1,B) : step(P,D,B), not pieces(B) } 1 :- pieces(P).
{ moves(P,D,K+1,B) } :- moves(P,D,K,A), step(A,D,B), not pieces(B).

heads(P,D)  :- moves(P,D,1,_).
passes(P,P) :- pieces(P).
passes(P,C) :- moves(P,_,_,C).
:- cell(C), #count { P : passes(P,C) } > 1.

ends(P,0,P) :- pieces(P), not heads(P,_).
ends(P,K,C) :- moves(P,D,K,C), not moves(P,D,K+1,_).

stops(P,C)    :- ends(P,_,C).
distance(P,N) :- ends(P,N,_).
landed(C)     :- ends(_,_,C).

lines(A,B) :- moves(_,D,_,C), opposite(D,Back), leaving(C,Back,A,B).

#show heads/2.  #show passes/2.  #show stops/2.  #show distance/2.  #show landed/1.
