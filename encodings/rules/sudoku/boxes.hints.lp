%@ rule region-sum-lines
%@ setter region-sums: cells=3..6 diagonal

#program lemma(facts).
&sorted_sums(balance, term, digit).

#program setter.
:- region_sums(L), not balance((L,_,_),0).

%@ rule box-indexers
%@ setter box-indexers: 10%
