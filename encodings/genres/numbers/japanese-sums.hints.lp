%@ size 8x8
%@ setter top, left: 1..45

#program redundant.
% A sum bounds the length of its group, which has as many different digits as cells.
suits(N,L) :- sums(_,_,N), N != any, max(M), depth(_,Long), L = 1..Long, L*(L+1)/2 <= N <= L*(2*M+1-L)/2.

:- sums(O,K,N), N != any, #count { C : inside(O,K,C) } < L, suits(N,L), not suits(N,L-1).
:- sums(O,K,N), N != any, #count { C : inside(O,K,C) } > L, suits(N,L), not suits(N,L+1).
:- sums(O,K,N), N != any, #sum { 1,C : inside(O,K,C); -1,V : summed(O,K,V) } != 0.
