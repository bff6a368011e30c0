% Circles, triangles and squares that a solver places in cells.

%@ rule placing-shapes
%! Place a circle, a triangle or a square in some cells. A question mark stands for one of them.
%@ helper
%@ clue unknown: marks
%@ answer shapes: symbols circle triangle square
%@ glyph open-triangle: polygon 0,-.33 .34,.27 -.34,.27 width .05; chars "△"
%@ glyph open-circle: circle .31 width .05; chars "○"
%@ glyph open-square: square .56 width .05; chars "□"
%@ glyph question: text "?" at .32,-.28 size .35; chars "?"
%@ draw shapes: circle=open-circle triangle=open-triangle square=open-square
%@ draw unknown: question

{ shapes(C,(circle;triangle;square)) } 1 :- cell(C).

:- unknown(C), not shapes(C).

%@ rule shapes-per-region
%! Each region has exactly one circle, one triangle and one square.
%@ clue regions: regions
%@ answer shapes: symbols circle triangle square

:- regions(_,R), Shape = (circle;triangle;square), #count { C : regions(C,R), shapes(C,Shape) } != 1.
