%! A dot lies on exactly one black cell.
%@ genre No Three
%@ also nothree
%@ text Shade some cells so that black cells share no edge, and the white cells stay connected. Of the one, two or four
%@ text cells that a dot lies on, exactly one is black. Three black cells that follow each other in a row or column are
%@ text never evenly spaced.
%@ source puzz.link
%@ needs square
%@ clue dots: points
%@ answer black: marks
%@ draw dots: white-dot

&shading.
&no_adjacent(black).
&connected(-black).
&uneven_spacing(black).

under(A,B,(A;B;A+K;B-K)) :- dots(A,B), K = (B-A)\1000.

:- dots(A,B), #count { C : under(A,B,C), black(C) } != 1.

%@ rule uneven-spacing
%! Three {member} cells that follow each other in a row or column are not evenly spaced.
%@ input member: cells = black
%@ needs square

&gaps(member).

:- gap(_,D,K,B), gap(B,D,K,_).
