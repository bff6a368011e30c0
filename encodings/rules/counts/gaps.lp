%! It exports gap(A,D,K,B): the next {member} cell after the {member} cell A to the east or south is B, with K positions
%! between them.
%@ helper
%@ example &gaps(black).  :- gap(_,_,1,_).
%@ input member: cells = black
%@ needs square

clear(A,D,0,B)   :- member(A), D = (e;s), ahead(A,D,B).
clear(A,D,K+1,C) :- clear(A,D,K,B), not member(B), ahead(B,D,C).
gap(A,D,K,B)     :- clear(A,D,K,B), member(B).

#show gap/4.
