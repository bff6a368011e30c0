%! In each region exactly one tile is black. A cell in no tile is white.
%@ genre Parquet
%@ text Thick lines divide the board into regions, and thin ones divide those into tiles. Shade exactly one whole tile in
%@ text each region. The shaded cells are connected, and no path through them returns to its start, not even around a
%@ text 2×2 square.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ clue tiles: regions
%@ answer black: marks
%@ glyph tiling: outline width .025 dashed
%@ draw tiles: tiling
%@ draw board: plain-frame
%@ glyph plain-frame: outline width .08

&reject("the tile at {T:cell} does not lie in one region") :- tiles(C,T), regions(T,R), not regions(C,R).

&shading.
&whole_regions(black, regions(tiles)).
&connected(black).
&no_rings(black).

:- regions(_,R), #count { T : tiles(T,T), regions(T,R), black(T) } != 1.
:- black(C), not tiles(C).
