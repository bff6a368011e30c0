%! A number on a corner tells how many of the cells around it are black.
%@ genre Creek
%@ text Shade some cells so that the white cells stay connected. A number on a corner tells how many of the cells that
%@ text meet there are shaded.
%@ source puzz.link
%@ needs square
%@ clue corners: vertex numbers 0..4
%@ answer black: marks
%@ draw corners: small-circle

&shading.
&window_counts(corners, around, black).
&connected(-black).
