%@ genre Tapa (Black Holes)
%@ text Shade cells so that all black cells are connected through their edges, and no 2×2 square is all black. Put black
%@ text holes on some black cells, so that each row and each column has exactly those that are listed under the board. A
%@ text black hole is a circled number, its mass. Every cell with a clue stays white. Its numbers are the weights, in
%@ text any order, of the runs of black cells in the ring of cells that touch it, with at least one white cell between
%@ text two runs. A black cell weighs 1, but one with a black hole as much as its mass. [Around a 0, no cell is
%@ text black.{tapa=0}]
%@ source GP 2024
%@ reading A mass that is listed twice stands twice in each row and each column.
%@ param holes: list 1..
%@ answer black: marks
%@ answer digits: digits 1..
%@ key marks digits=B:black-hole black=O
%@ caption holes: Masses of the black holes: {holes}

&shading.
&connected(black).
&no_2x2(black).
&black_holes(black).
&heavy_tapa_clues(black, digits).

%@ rule black-holes
%! Put black holes on some {member} cells, so that the masses in each row and each column are exactly {holes}.
%@ input member: cells = black
%@ param holes: list 1..
%@ answer digits: digits
%@ draw digits: circled

mass(M,N) :- holes(_,M), N = #count { I : holes(I,M) }.

{ digits(C,M) : mass(M,_) } 1 :- cell(C).

:- digits(C), not member(C).
:- line(L), mass(M,N), #count { C : line(L,C), digits(C,M) } != N.

%@ rule heavy-tapa-clues
%! The numbers in a cell are the weights, in any order, of the groups of {member} cells in the ring around it.
%! A cell weighs 1, or as much as the digit in it. A cell with numbers is never a {member} cell.
%@ input member: cells = black
%@ input mass: digits = digits
%@ clue tapa: clusters

weight(C,A,1) :- tapa(C), touch(C,A), member(A), not mass(A).
weight(C,A,M) :- tapa(C), touch(C,A), member(A), mass(A,M).

&ring_groups(weight).
:- tapa(C), member(C).
