%! A sheet has a grid for each listed type. Grids overlap two at a time at most, and numbers are printed beside them.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids
%@ clue numbers: numbers

inside(C) :- grids(_,C).
beside(C) :- adj(C,N), inside(N).

&reject("entries {I} and {J} of the parameter `types` are the same type") :- listed(I,T), listed(J,T), I < J.
&reject("there are {Grids} grid(s) for {Types} type(s), and each type needs one grid")
    :- Grids = #count { G : grids(G) }, Types = #count { I : listed(I,_) }, Grids != Types.
&reject("{C:cell} lies in more than two grids") :- inside(C), #count { G : grids(G,C) } > 2.
&reject("the number at {C:cell} lies in a grid, so it belongs in `given`") :- numbers(C), inside(C).
&reject("the number at {C:cell} is beside no grid") :- numbers(C), not inside(C), not beside(C).

square_grid(G) :- grids(G), N = #count { C/1000 : grids(G,C) }, #count { C\1000 : grids(G,C) } = N.

#show square_grid/1.
