%@ genre Portal Loop
%@ also portal
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings. Two circles with
%@ text the same number are a portal: the loop enters one of them and goes on from the other, in the same direction. [It
%@ text goes straight through a circle with a question mark.{portals=?}]
%@ source puzz.link
%! Draw one loop without branches or crossings. It jumps between equal numbers and keeps its direction, and goes
%! straight through a question mark.
%@ needs square
%@ clue portals: numbers 1..
%@ answer lines: lines
%@ draw portals: white-circle

&reject("the number {N} at {C:cell} must stand exactly twice") :- portals(C,N), #count { B : portals(B,N) } != 2.

&blocks.
{ lines(A,B) } :- edge(A,B).
&all_visited.
&exits(lines).

opens(N,D) :- portals(C,N), exit(C,D).

:- portals(C,_), #count { D : exit(C,D) } != 1.
:- cell(C), not portals(C,_), #count { D : exit(C,D) } != 2.
:- opens(N,D), opposite(D,E), not opens(N,E).
:- portals(C), turn(C).

node(C,C)          :- cell(C).
node(portal(N),C)  :- portals(C,N).
joins(A,B)         :- lines(A,B).
joins(C,portal(N)) :- portals(C,N).
&connected_nodes(node, joins).
