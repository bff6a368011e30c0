%@ genre Variable Tapasyu
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The loop passes every
%@ text circle. [Decide for each grey circle whether it is white or black.{circles=?}] The loop goes straight through a
%@ text white circle, and turns in at least one of the two cells next to it on the loop. It turns in a black circle, and
%@ text goes straight through both of those cells. It avoids the cells with numbers. These are the lengths, in any
%@ text order, of the runs of visited cells in the ring of cells that touch the clue, with at least one unvisited cell
%@ text between two runs. [Around a 0, no cell is visited.{tapa=0}]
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
