%! Divide the board into parts.
%@ genre Spiral Galaxies
%@ also Tentai Show, tentaisho, Galaxies
%@ text Divide the[ white{blocks}] cells into connected parts that hold one circle each. The circle is the centre of its
%@ text part, which looks the same after half a turn around it.
%@ source GP 2024
%@ reading A part is connected and holds every cell that its circle touches.
%@ key owners parts centers

&blocks.

#program plain.
&cuts.
&half_turns.

%@ rule half-turns
%! Every part holds exactly one circle, with all the cells that it touches, and looks the same after half a turn
%! around it.
%@ needs square
%@ input parts: parts
%@ clue centers: points
%@ draw centers: ring

% A circle is named by the sum S of its two cells, so S-C is opposite C. No part has two centres of symmetry, so it
% spreads over pairs of free cells alone.
&circle_cells.
free(C)   :- cell(C), not touches(_,C).
owns(S,C) :- touches(S,C).
owns(S,B) :- owns(S,A), parts(A,B), free(B), free(S-B).
owns(S,A) :- owns(S,B), parts(A,B), free(A), free(S-A).

:- touches(_,C), not parts(C).
:- owns(S,C), not owns(S,S-C).
:- owns(S,A), owns(S,B), edge(A,B), not parts(A,B).
:- owns(S,A), parts(A,B), not owns(S,B).
:- parts(C), #count { S : owns(S,C) } != 1.

%@ rule circle-cells
%! The cells C that each circle touches(S,C), where S is the sum of its top left and its bottom right cell.
%@ helper
%@ needs square
%@ clue centers: points

touches(A+B,(A;B))        :- centers(A,B).
touches(A+B,(A+1;A+1000)) :- centers(A,B), B = A+1001.

#show touches/2.
