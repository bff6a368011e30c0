%! The number of cells in each region, of which there must be at least one.
%@ helper
%@ clue regions: regions

&reject("the puzzle needs regions") :- cell(_), not regions(_,_).

region(R) :- regions(_,R).
size(R,N) :- region(R), N = #count { C : regions(C,R) }.

#show region/1.  #show size/2.
