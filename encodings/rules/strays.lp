% A saved game can hold strokes that fit none of its genre's layers. They get a layer here, so that a check names them.

%@ rule no-stray-borders
%! A border is drawn only where it separates two parts.
%@ answer stray-borders: fence
%@ needs square

{ stray_borders(C-1000,C); stray_borders(C-1,C) } :- area(C).
:- stray_borders(_,_).

%@ rule no-stray-lines
%! A line is drawn only where it joins what the rules join.
%@ answer stray-lines: lines
%@ needs planar

{ stray_lines(A,B) } :- edge(A,B).
:- stray_lines(_,_).

%@ rule no-stray-cells
%! Each cell is decided, and holds only what the rules place there.
%@ answer stray-cells: marks

{ stray_cells(C) } :- cell(C).
:- stray_cells(_).

%@ rule no-broken-clues
%! Each clue is complete, so that an answer can meet it.
%@ clue broken-clues: marks

:- broken_clues(_).
