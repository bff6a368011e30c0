% Probing every cell once settles the small islands before the search gets lost in the large ones.
%@ solver --lookahead=atom,1 --trans-ext=no
%@ setter numbers: 2..8
%@ size 10x10

#program lemma(square, whole, facts).
&open_sea(island, black).
