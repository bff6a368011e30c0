%@ rule sum-arrows
%@ setter arrows: 5% cells=3..4 diagonal
%@ setter pills: none

#program lemma(facts).
&sorted_sums(balance, term, digit).

%@ rule double-arrows
%@ setter double-arrows: 5% cells=3..5 diagonal

#program lemma(facts).
&sorted_sums(balance, term, digit).

%@ rule zipper-lines
%@ setter zippers: 5% cells=3..5 diagonal
