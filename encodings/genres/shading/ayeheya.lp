%! The black cells of each region look the same after half a turn about its centre.
%@ genre Ayeheya
%@ also Ekawayeh, Symmetry Heyawake
%@ text Shade some cells, no two of which share an edge, so that the white cells stay connected. A number tells how many
%@ text cells of its region are shaded. No straight run of white cells crosses two thick lines. The shaded cells of
%@ text each region look the same when the region is given half a turn about its centre.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ answer black: marks

&heyawake.

% Half a turn swaps the first and the last cell of a region.
region(R)    :- regions(_,R).
start(R,A)   :- region(R), A = #min { C : regions(C,R) }, A < #sup.
end(R,B)     :- region(R), B = #max { C : regions(C,R) }, B > #inf.
centre(R,A+B) :- start(R,A), end(R,B), A <= B.
image(C,S-C) :- centre(R,S), regions(C,R).
askew(R)     :- centre(R,S), regions(C,R), not regions(S-C,R).

&reject("the region at {R:cell} has no centre: half a turn changes its shape") :- askew(R).

:- image(A,B), black(A), not black(B).
