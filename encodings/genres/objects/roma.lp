%! Place an arrow in every cell that is no goal.
%@ genre Roma
%@ also Rome
%@ text Draw an arrow, pointing up, down, left or right, in every empty cell. The arrows in an outlined region all
%@ text differ. Wherever you start, following the arrows from cell to cell brings you to a black circle.
%@ source classic
%@ needs square
%@ clue regions: regions
%@ clue goals: marks
%@ answer arrows: arrows
%@ draw goals: black-circle
%@ draw arrows: arrow

1 { arrows(C,D) : opposite(D,_) } 1 :- cell(C), not goals(C).

&arrows_to_goals(goals).
&distinct_arrows.

%@ rule distinct-arrows
%! The arrows in a region all differ.
%@ clue regions: regions
%@ answer arrows: arrows

&region_windows.
&window_distinct(within, arrows).
