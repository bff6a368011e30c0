%@ genre Curve Data
%@ source LM 2017, round 4
%@ size 8x8
%@ reading Each straight piece between two ends, turns or junctions takes its length on its own; a crossing is a junction.
%@ answer lines: lines
%@ setter figures: 5% keep

&blocks.
&figures.

#program layout.
&figure_layout.
