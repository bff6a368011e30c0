%@ genre Rail Pool
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings. A straight piece
%@ text runs from turn to turn, and its length is its number of steps. The numbers in a region are exactly the different
%@ text lengths of the pieces that have a cell in it, each measured in full. [A question mark stands for a further
%@ text length.{lengths=?}] A region without numbers may have any.
%@ source puzz.link
%! The numbers in a region are the different lengths of the straight pieces that have a cell in it.
%@ needs square
%@ clue regions: regions
%@ clue lengths: clusters
%@ answer lines: lines

&reject("the numbers at {C:cell} lie in no region") :- lengths(C), not regions(C).
&reject("no piece has the length 0 at {C:cell}") :- lengths(C,0).

told(R,N)     :- lengths(C,_,N), N != any, regions(C,R).
untold(R,C,I) :- lengths(C,I,any), regions(C,R).
untold(R,C,1) :- lengths(C), not lengths(C,_), regions(C,R).
clued(R)      :- lengths(C), regions(C,R).
watched(C)    :- clued(R), regions(C,R).

&simple_loop.
&segments(watched).

found(R,N) :- segment(C,_,N), regions(C,R).

:- told(R,N), not found(R,N).
:- clued(R), #sum { 1,N : found(R,N), not told(R,N); -1,C,I : untold(R,C,I) } != 0.
