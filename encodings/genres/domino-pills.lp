%@ genre Domino Pills
%@ source LM 2017, round 3
%@ size 7x8

&blocks.
&bars.
&domino_set.
&pill_values.

#program redundant.
:- cells(N), #sum { 2,Pair : wanted(Pair); 3,I : listed(_,I) } != N.
