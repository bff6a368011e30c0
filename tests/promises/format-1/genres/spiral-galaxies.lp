%! Divide the board into parts.
%@ genre Spiral Galaxies
%@ source GP 2024
%@ reading A part is connected and holds every cell that its circle touches.
%@ size 10x10
%@ key owners parts centers
%@ setter centers: 5%

#program plain.
&cuts.
&half_turns.

#program shortcut.
&galaxy_cover.

#program draft.
&galaxy_draft.
