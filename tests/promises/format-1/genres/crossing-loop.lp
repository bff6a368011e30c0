%@ genre Crossing Loop
%@ source LM 2017, round 2
%@ size 8x8
%@ reading A number is the absolute value of the loop's winding number.
%@ answer lines: lines
%@ setter crossings: 8% keep
%@ setter corners: 0..4

&blocks.
&crossing_tour.
&winding_numbers(flow).
