%@ genre Moon or Sun
%@ source GP 2024
%@ size 10x10
%@ reading The loop crosses each region's border exactly twice, so a board that is one region has no solution.
%@ answer lines: lines
%@ key turns lines
%@ solver --eq=0 --trans-ext=no
%@ setter regions: 4..9

&loops.
&regions_once.
&moons_or_suns.
&alternating_regions(sky).

#program plain.
&one_line.

#program shortcut.
&one_line_from_region.
