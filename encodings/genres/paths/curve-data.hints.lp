%@ size 8x8
%@ setter figures: 5% keep

#program layout.
&figure_layout.
