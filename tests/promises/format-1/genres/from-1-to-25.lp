%@ genre From 1 to 25
%@ source LM 2017, round 4
%@ reading An arrow points any distance, and only the last number may stand on a cell without one.
%@ size 5x5
%@ setter arrows: keep
%@ setter digits: given

&numbering.
&arrow_order.

#program redundant.
&number_steps(move(aims)).
