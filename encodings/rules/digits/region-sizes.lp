%! The number of cells in each region.
%@ helper
%@ clue regions: regions

region(R) :- regions(_,R).
size(R,N) :- region(R), N = #count { C : regions(C,R), cell(C) }.

#show region/1.  #show size/2.
