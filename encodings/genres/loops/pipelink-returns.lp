%@ genre Pipelink Returns
%@ also pipelinkr
%@ text Draw one loop through the centres of all cells, without branches. It goes straight through each circle, and may
%@ text cross itself there. Elsewhere it crosses itself only where a crossing is printed. Where a piece of the loop is
%@ text printed, add nothing to that cell.
%@ source puzz.link
%! The loop does not turn in a circle. It crosses itself only in circles and at printed crossings.
%@ needs square
%@ clue circles: marks
%@ clue pipes: flags n e s w none
%@ answer lines: lines
%@ draw circles: white-circle

&pipelink.
&exits(lines).

:- circles(C), turn(C).
:- crossing(C), not circles(C), not pipes(C).
