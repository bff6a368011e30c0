%@ size 8x8
%@ setter regions: 4..8
%@ setter digits: given

#program lemma(facts).
&region_sizes.
:- digits(A,V), regions(A,R), size(R,N), V < N, not digits(B,V+1) : mates(A,B).
