%@ genre Rassi Silai
%@ also rassi
%@ text In each region, draw one path through the centres of all its[ white{blocks}] cells. It has two ends, does not
%@ text branch or cross itself, and crosses no border. No two ends touch, not even at a corner, whether they belong to one
%@ text path or to two.
%@ source puzz.link
%! Each region has one path through all its cells, with two ends and without a branch. No line crosses a border.
%@ needs square
%@ clue regions: regions
%@ answer lines: lines

&blocks.
&reject("the cell {C:cell} lies in no region") :- cell(C), not regions(C).

{ lines(A,B) } :- edge(A,B).
&borders.
&closed_walls.
&exits(lines).
&no_touch(tip).

reached(R) :- regions(R,R).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- border(A,B), lines(A,B).
:- cell(C), not reached(C).
:- cell(C), #count { D : exit(C,D) } > 2.
:- regions(R,R), #count { C : regions(C,R), tip(C) } != 2.
