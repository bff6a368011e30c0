%! S, G, circles and triangles are white. The white path from S to G passes every circle and no triangle.
%@ genre Nuri-Maze
%@ also Nurimeizu
%@ text Shade some whole regions, but none with a letter or symbol, to leave a maze: the white cells are connected, and
%@ text form no ring. No 2×2 square is all shaded or all white. The one path from S to G passes every circle and no triangle.
%@ source puzz.link
%@ needs square
%@ clue ends: symbols start goal
%@ clue signs: symbols circle triangle
%@ answer black: marks
%@ draw ends: start=letter-s goal=letter-g
%@ draw signs: circle=white-circle triangle=triangle
%@ glyph letter-s: text "S"; chars "S"
%@ glyph letter-g: text "G"; chars "G"

&reject("a maze needs exactly one S and one G") :- End = (start;goal), #count { C : ends(C,End) } != 1.

&shading.
&whole_regions(black).
&no_2x2(black).
&connected(-black).
&no_rings(-black).

% Without rings, only the path gives each of its cells the right number of neighbours on it.
{ path(C) } :- cell(C), not black(C).
:- ends(C), not path(C).
:- ends(C), #count { B : adj(C,B), path(B) } != 1.

:- signs(C,circle), not path(C).
:- signs(C,triangle), path(C).
:- signs(C), black(C).

#program plain.
:- path(C), not ends(C), #count { B : adj(C,B), path(B) } != 2.
