%@ size 10x10
%@ setter black: given

#program lemma(square, whole).
&no_crossing(black).
