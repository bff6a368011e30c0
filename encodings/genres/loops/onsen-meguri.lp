%@ genre Onsen-meguri
%@ also onsen
%@ text Draw loops through the centres of neighbouring cells. They neither branch nor cross. Each loop passes exactly
%@ text one circle, and each circle lies on a loop. Every region is visited by some loop, but by no loop twice. A loop
%@ text passes equally many cells in each region that it visits, and the number in its circle tells how many. [To cross
%@ text a border inside a region is to leave the region and enter it again.{walls}]
%@ source puzz.link
%! Each loop passes exactly one circle. Every region is visited, but by no loop twice. A loop has equally many cells in
%! each region that it visits: the number in its circle.
%@ needs square
%@ clue regions: regions
%@ clue numbers: numbers 1..
%@ answer lines: lines
%@ draw numbers: white-circle

&reject("the circle at {C:cell} lies in no region") :- numbers(C), not regions(C).

&loops.
&visits(numbers).
&region_doors.

% on(S,C): C lies on the loop of the circle S.
on(S,S) :- numbers(S).
on(S,B) :- on(S,A), lines(A,B).
on(S,A) :- on(S,B), lines(A,B).

:- lines(C), #count { S : on(S,C) } != 1.

share(S,R,C) :- on(S,C), regions(C,R).
enters(S,R)  :- share(S,R,_).

:- region(R), not enters(_,R).
:- enters(S,R), #count { A,B : door(R,A,B), on(S,A) } > 2.

size(S,N) :- numbers(S,N).
size(S,N) :- numbers(S), not numbers(S,_), regions(S,R), N = #count { C : share(S,R,C) }.

:- enters(S,R), size(S,N), #count { C : share(S,R,C) } != N.
