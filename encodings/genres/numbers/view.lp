%! A digit tells how many empty cells it sees along its row and column, up to the next digit in each direction.
%@ genre View
%@ text Write numbers in some cells. A number, which may be 0, tells how many empty cells it sees in the four straight
%@ text directions, each up to the next number or the edge of the board. Equal numbers share no edge, and all numbers
%@ text are connected through their edges. [{unknown}A question mark stands for a number.]
%@ source puzz.link
%@ needs square
%@ answer digits: digits

allowed(C,0..Rows+Cols-2) :- cell(C), rows(Rows), cols(Cols).
origin(C,D)               :- cell(C), direction(D,_).
seen(C,B)                 :- sees(C,_,B).

&some_digits(allowed).
&beams(origin, filled).
:- value(C,V), #count { B : seen(C,B) } != V.

&unequal_neighbours(value).
&connected(filled).
