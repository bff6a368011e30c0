%@ genre Tapa (Black Holes)
%@ source GP 2024
%@ reading A mass that is listed twice stands twice in each row and each column.
%@ size 8x8
%@ param holes: list 1..
%@ answer black: marks
%@ answer digits: digits
%@ key marks digits=B black=O

&shading.
&connected(black).
&no_2x2(black).
&black_holes(black).
&heavy_tapa_clues(black, digits).
