%@ genre Variable Tapasyu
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
