%@ genre Nanro
%@ source LM 2017, round 6
%@ reading A digit counts the filled cells of its region.
%@ reading A cell in no region stays empty.
%@ size 8x8
%@ solver --trans-ext=no --eq=0
%@ clue regions: regions
%@ answer digits: digits
%@ setter regions: 3..6
%@ setter digits: given

&self_counting_regions.
&unequal_across_borders(digits).
&no_2x2(digits).
&connected(digits).
