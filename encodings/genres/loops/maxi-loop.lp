%@ genre Maxi Loop
%@ also maxi
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings. A number tells
%@ text how many cells the loop's longest visit to that region has. [To cross a border inside a region is to leave the
%@ text region and enter it again.{walls}]
%@ source puzz.link
%! A number tells how many cells the loop's longest visit to its region has.
%@ needs square
%@ clue regions: regions
%@ clue counts: numbers
%@ answer lines: lines
%@ draw counts: region-corner

&simple_loop.
&region_doors.
&region_numbers.

% visit(A,C): C belongs to the same visit as A.
visit(A,A) :- told(R,_), regions(A,R).
visit(A,C) :- visit(A,B), inner(B,C), regions(A,R), regions(C,R).

reaches(R) :- told(R,N), regions(A,R), #count { C : visit(A,C) } >= N.

:- told(R,N), regions(A,R), #count { C : visit(A,C) } > N.
:- told(R,_), not reaches(R).
