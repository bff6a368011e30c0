%@ genre Norinuri
%@ text Shade some empty cells, so that each black cell shares an edge with exactly one other. Each connected group of
%@ text white cells holds exactly one number, which tells how many cells it has.
%@ source puzz.link
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&islands(-black).
&in_pairs(black).
