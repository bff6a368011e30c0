%@ genre Variable Tapasyu
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The loop passes every
%@ text circle, and a grey circle counts as white or as black. It goes straight through a white circle, and turns in at
%@ text least one of the two cells next to it on the loop. It turns in a black circle, and goes straight through both of
%@ text those cells. It avoids the cells with numbers. These are the lengths, in any order, of the separate groups of
%@ text the loop's cells in the ring around them.
%@ source LM 2017, round 4
%! A grey circle is either white or black.
%@ clue circles: symbols w b ?
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle ?=grey-circle

% The loop shows the colour: straight for white, and a turn for black.
&exits.
grey(C)     :- circles(C), not circles(C,w), not circles(C,b).
pearl(C,S)  :- circles(C,S), S = (w;b).
pearl(C,w)  :- grey(C), straight(C).
pearl(C,b)  :- grey(C), not straight(C).

&masyu(circles(pearl)).
&tapa_clues(lines).
