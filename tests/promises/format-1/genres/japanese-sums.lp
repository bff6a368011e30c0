%! Write digits from 1 to {max} in some cells. The numbers beside a row or column are the sums of its groups of digits,
%! in order; empty cells separate the groups, and a ? stands for any one sum.
%@ genre Japanese Sums
%@ source LM 2017, round 4
%@ size 8x8
%@ clue top, left: sequences as sums
%@ param max: number 1.. = 9
%@ answer digits: digits
%@ setter top, left: 1..45

{ digits(C,1..M) } 1 :- cell(C), max(M).

&distinct_lines(digits).
&group_sums(digits).

#program redundant.
% A sum bounds the length of its group, which has as many different digits as cells.
suits(N,L) :- sums(_,_,N), N != any, max(M), depth(_,Long), L = 1..Long, L*(L+1)/2 <= N <= L*(2*M+1-L)/2.

:- sums(O,K,N), N != any, #count { C : inside(O,K,C) } < L, suits(N,L), not suits(N,L-1).
:- sums(O,K,N), N != any, #count { C : inside(O,K,C) } > L, suits(N,L), not suits(N,L+1).
:- sums(O,K,N), N != any, #sum { 1,C : inside(O,K,C); -1,V : summed(O,K,V) } != 0.
