%! Each panel ends up beside another.
%@ genre Rectangle Slider
%@ also rectslider
%@ text Move some panels, each in one straight line along its row or column, and draw their tracks. A number tells how
%@ text many steps its panel moves; a panel without one moves any distance, or stays. No track shares a cell with
%@ text another track or panel. Afterwards each group of panels that share edges is a filled rectangle of two cells or more.
%@ source puzz.link
%@ needs square
%@ glyph panel: black-square; silent if ?
%@ draw numbers: panel

&sliding_pieces.
&rectangular_groups(occupied).

:- occupied(C), not occupied(B) : adj(C,B).
