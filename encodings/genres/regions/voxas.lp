%! Divide the board into strips of two or three cells. A dot lies between two strips. They agree in both length and
%! direction at a white dot, in one of these at a grey dot, and in neither at a black dot.
%@ genre Voxas
%@ text Divide the board into straight strips of two or three cells. Dots and printed borders lie between two strips. At
%@ text a white dot these have the same length and the same direction. At a black dot they differ in both, and at a grey
%@ text dot in exactly one.
%@ source puzz.link
%@ clue dots: edge symbols w g b
%@ answer parts: parts
%@ draw dots: w=white-seal g=grey-seal b=black-seal
%@ glyph white-seal: wall; circle .17 fill white width .035; chars "◦"
%@ glyph grey-seal: wall; circle .17 fill grey width .035; chars "◍"
%@ glyph black-seal: wall; circle .17 fill ink; chars "•"

strip(N,0,0..N-1) :- N = 2..3.
&tiling(strip).
&parting_walls.

trait(C,long)  :- shaped(C,3).
trait(C,level) :- leaving(C,(e;w),A,B), parts(A,B).

differ(A,B,T) :- dots(A,B), trait(A,T), not trait(B,T).
differ(A,B,T) :- dots(A,B), trait(B,T), not trait(A,T).
differences(w,0; g,1; b,2).

:- dots(A,B), parts(A,B).
:- dots(A,B,Colour), differences(Colour,N), #count { T : differ(A,B,T) } != N.
