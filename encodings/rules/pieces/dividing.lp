% Ways to divide the board into parts.

%@ rule separate-parts
%! Place parts on the board so that no two of them share an edge.
%@ answer parts: parts

{ parts(C) } :- cell(C).
parts(A,B)   :- edge(A,B), parts(A), parts(B).

%@ rule domino-tiling
%! Divide the board into dominoes: parts of two cells.
%@ answer parts: parts

&cuts.

:- cell(C), #count { A,B : link(C,A,B), parts(A,B) } != 1.

%@ rule tetrominoes
%! Divide the board into tetrominoes: parts of four cells.
%@ answer parts: parts

&cuts.
&laid_tetrominoes.

:- cell(C), not shaped(C,_).

%@ rule cuts
%! Divide the board into parts.
%@ helper
%@ example &cuts.  &all_rectangles.
%@ answer parts: parts
%@ ensures parts: full

% This allows a cut that ends inside a part. Each caller's rule about the parts' shapes excludes that.
parts(C)       :- cell(C).
{ parts(A,B) } :- edge(A,B).

%@ rule domino-faces
%! The numbers Low <= High that each domino(A,B) shows, as shows((Low,High),(A,B)).
%@ helper
%@ input domino: relation 2
%@ clue numbers: numbers

&numbered_cells.

shows((M,N),(A,B)) :- domino(A,B), numbers(A,M), numbers(B,N), M <= N.
shows((N,M),(A,B)) :- domino(A,B), numbers(A,M), numbers(B,N), M > N.

#show shows/2.
