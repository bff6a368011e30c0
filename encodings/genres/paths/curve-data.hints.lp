%@ size 8x8
%@ setter figures: 5% keep
%@ setter unknown, walls: none

#program layout.
&figure_layout.
