% A genre to start from. Lines with %! are its sentence, and lines with %@ declare its data.
%! A number stays white, and tells how many of the cells that share an edge with it are black.
%@ genre Template
%@ size 7x7

% An instance's clue layer `numbers` becomes numbers(C) for each clue and numbers(C,N) for its value.
%@ clue numbers: numbers
% Two solutions differ when this layer does: black(C) marks a cell.
%@ answer black: marks

% Choose. The board gives cell(C), adj(A,B), touch(A,B), line(L,C) and more.
{ black(C) } :- cell(C).

% Test. Each constraint forbids what its body describes.
:- numbers(C), black(C).
:- numbers(C,N), #count { B : adj(C,B), black(B) } != N.

% Use shared rules; `gridrules rules` lists them. Write -black for the white cells.
&connected(black).
&no_2x2(black).
