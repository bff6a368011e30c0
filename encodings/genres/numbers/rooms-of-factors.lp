%! A region's number is the product of its digits.
%@ genre Rooms of Factors
%@ also factors, Inshi no Heya
%@ text Fill the grid with the digits from 1 to the length of a row, so that every row and every column has each of
%@ text them once. The small number in a region is the product of its digits. A digit may repeat within a region.
%@ source puzz.link
%@ clue regions: regions
%@ clue products: numbers 1..
%@ answer digits: digits 1..
%@ unbounded products
%@ draw products: region-corner

&latin.
&region_numbers(counts(products)).

% A product could overflow, so prime factors are counted. N is divided by 2, 3, ... as often as that goes: M is left
% after K divisions by P.
rest(N,2,0,N)     :- products(_,N).
rest(V,2,0,V)     :- cols(N), V = 1..N.
rest(N,P,K+1,M/P) :- rest(N,P,K,M), M\P = 0.
rest(N,P+1,0,M)   :- rest(N,P,_,M), M\P != 0, cols(Cols), P < Cols.
factor(N,P,K)     :- rest(N,P,K,_), K > 0.
prime(P)          :- factor(_,P,_).
has(C,P,K)        :- digits(C,V), factor(V,P,K).
wants(R,P,K)      :- told(R,N), factor(N,P,K).
numbered(R)       :- told(R,_).

:- told(R,N), not rest(N,_,_,1).
:- numbered(R), prime(P), #sum { 1,C,K : regions(C,R), has(C,P,K); -1,K : wants(R,P,K) } != 0.
