%! What follows for a region with a great number, if no {member} cells share an edge and the others are connected.
%@ helper
%@ needs square
%@ input member: cells = black
%@ clue regions: regions

#program lemma.
&region_numbers.

% A member ties its corners together, and the edge of the board counts as one corner. These ties close no ring, which
% would cut the other cells apart. So a region's ties are no more than the inner corners that they reach.
crowded(R,N) :- told(R,N), N > 8, #count { C : regions(C,R) } <= 3*N+6, rows(H), cols(W), H > 2, W > 2.
inner(R,K)   :- crowded(R,_), regions(C,R), K = C-(0;1;1000;1001), cell(K), cell(K+1001).
reached(R,K) :- inner(R,K), C = K+(0;1;1000;1001), regions(C,R), member(C).

% A member makes three ties, less one for each edge of the board at which it lies. Along an edge, the cells go in twos,
% of which only one can be a member. That tells the solver how few ties can be saved.
pair(R,C,(row(Y),(C\1000-R\1000+1000)/2)) :- crowded(R,_), regions(C,R), Y = C/1000, rows(H), Y = (1;H).
pair(R,C,(col(X),(C/1000-R/1000)/2))      :- crowded(R,_), regions(C,R), X = C\1000, cols(W), X = (1;W).

:- crowded(R,N), #sum { 1,K : reached(R,K); 1,P : pair(R,C,P), member(C); -1 : not pair(R,_,_) } < 3*N.
