%@ size 7x7
%@ setter blocks: keep 45%
%@ setter sums: 1..30

#program lemma(facts).
:- sums(B), N = #count { C : beside(B,C) }, #count { V : holds(B,V) } != N.

#program layout.
&small_fields.
