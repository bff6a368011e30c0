%@ genre Domino Pills
%@ source LM 2017, round 3
%@ size 7x8

&blocks.
&bars.
&domino_set.
&pill_values.
