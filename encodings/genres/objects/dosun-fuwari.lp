%! Place balloons and iron balls in some cells, one at most in each.
%@ genre Dosun-Fuwari
%@ also dosufuwa
%@ text Put one balloon (a white circle) and one iron ball (a black circle) into each outlined region. Balloons rise:
%@ text right above each is the edge of the grid, a black cell or another balloon. Iron balls sink: right below each is
%@ text the edge of the grid, a black cell or another iron ball. Region borders hold nothing back.
%@ source classic
%@ needs square
%@ clue blocks: blocks
%@ clue regions: regions
%@ answer circles: symbols w b
%@ draw circles: w=white-circle b=black-circle

{ circles(C,w); circles(C,b) } 1 :- cell(C).

balloon(C) :- circles(C,w).
iron(C)    :- circles(C,b).

&reject("the cell {C:cell} is in no region") :- cell(C), not regions(C).

&per_region(balloon, count(1)).
&per_region(iron, count(1)).
&rise_and_sink(balloon, iron).

%@ rule rise-and-sink
%! Right above a {light} cell is another, a block or the edge of the board. The same holds below a {heavy} cell.
%@ needs square
%@ input light: cells
%@ input heavy: cells

:- light(A), step(A,n,B), not light(B).
:- heavy(A), step(A,s,B), not heavy(B).
