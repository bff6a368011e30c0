%! Divide each region into parts. Every part shares an edge with a part of the same shape that lies the same way round.
%! A number tells how many parts its region has.
%@ genre Sendai-Miyagi
%@ also sendai
%@ text Divide each region into connected parts, or leave it as one part. Every part shares an edge with a twin, in its
%@ text own region or another: a part of the same shape that lies the same way round. A number tells how many parts its
%@ text region has.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ answer parts: parts

&region_counts(head).
&parting_walls.

#program plain.
% A part is named by its first cell.
claims(S,C) :- regions(S,R), regions(C,R), S <= C.
&claimed_parts(claims).
head(S) :- owns(S,S).

beside(S,B)    :- owns(S,A), adj(A,B).
meet(S,T; T,S) :- beside(S,B), owns(T,B), S < T.
exceeds(S,T)   :- meet(S,T), owns(S,C), not owns(T,C+T-S).
twinned(S)     :- meet(S,T), not exceeds(S,T), not exceeds(T,S).
:- head(S), not twinned(S).
