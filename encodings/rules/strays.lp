% A saved game can hold strokes that fit none of its genre's layers. They get a layer here, so that a check names them.

%@ rule no-stray-borders
%! A border is drawn only where it separates two parts.
%@ helper
%@ answer stray-borders: fence

:- stray_borders(_,_).

%@ rule no-stray-lines
%! A line is drawn only where it joins what the rules join.
%@ helper
%@ answer stray-lines: lines

:- stray_lines(_,_).

%@ rule no-stray-cells
%! Each cell is decided, and holds only what the rules place there.
%@ helper
%@ answer stray-cells: marks

:- stray_cells(_).
