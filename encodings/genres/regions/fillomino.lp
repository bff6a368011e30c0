%! Write a number in every cell.
%@ genre Fillomino
%@ text Divide the board into parts, and write in every cell how many cells its part has. Parts of the same size share
%@ text no edge. A part may hold any number of given numbers, or none.[ Some borders are printed.{walls}]
%@ source LM 2017, round 4
%@ reading A part without a given number may have any size.
%@ answer digits: digits 1..
%@ draw digits: areas

&unlike_at_walls.

#program plain.
1 { digits(C,1..N) } 1 :- cell(C), cells(N).
&part_sizes.

%@ rule part-sizes
%! Equal digits that share an edge belong to one part, and each digit is the number of cells in its part.
%@ answer digits: digits

same(A,B) :- adj(A,B), A < B, digits(A,V), digits(B,V).
same(B,A) :- same(A,B), A < B.

% Every part has a seed, a cell that comes before its neighbours in the part, and is measured from there.
later(B)  :- same(A,B), A < B.
part(S,S) :- digits(S), not later(S).
part(S,B) :- part(S,A), same(A,B).

:- part(S,S), #sum { 1,C : part(S,C); -V : digits(S,V) } != 0.

%@ rule digits-up-to
%! No digit is greater than {most}.
%@ input digits: digits
%@ param most: number

:- digits(_,V), most(N), V > N.
