%@ size 10x10
%@ setter black: given

#program lemma.
&no_crossing(black).
