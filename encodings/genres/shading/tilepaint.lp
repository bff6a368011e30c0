%! A number tells how many cells are black in the run to its right or below it, up to a block or the edge.
%@ genre Tilepaint
%@ text Shade some whole regions. A number beside the board tells how many cells of its row or column are shaded.
%@ text [A count ends at the next block. A number in the upper right of a block counts the cells to its right, and one
%@ text in the lower left those below it.{blocks}]
%@ source puzz.link
%@ needs square
%@ clue blocks: blocks
%@ clue top, left: outside as totals
%@ answer black: marks

&shading.
&whole_regions(black).
&runs.

count(R,N)        :- total(R,N).
count((O,Step),N) :- totals(O,N), facing(O,_,Step).
&window_counts(count, run, black).
