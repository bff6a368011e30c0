%@ genre Country Road
%@ source classic
%@ size 10x10
%@ reading The loop crosses each region's border exactly twice, so a board that is one region has no solution.
%@ answer lines: lines
%@ solver --eq=0 --trans-ext=no
%@ setter regions: 3..7
%@ setter counts: 1..7

&loops.
&regions_once.
&region_counts(lines).
&border_visits.

#program plain.
&one_line.

#program shortcut.
&one_line_from_region.
