%! Grids, and regions in some of them that the listed types with regions can fill.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids as grid
%@ clue regions: regions
%@ param region-max: number 1..
%@ hidden digits: digits

#program setter.
&grid_staircase(listed).

wanted(T) :- listed(_,T), T = (hakyuu;capsules;nanro;renban).

% Regions go to the grids that overlap most, where a type with outside clues would be told too much.
rank(G,(-Shared,G)) :- grid(G), Shared = #count { C : grid(G,C), grid(H,C), H != G }.
divided(G)          :- rank(G,Rank), Types = #count { T : wanted(T) }, #count { R : rank(_,R), R < Rank } < Types.
suits(G,T)          :- divided(G), wanted(T).

1 { planned(G,T) : divided(G) } 1 :- wanted(T).
:- divided(G), not planned(G,_).

% A region grows from its first cell, among cells that lie in the same grids.
level(A,B) :- grid(_,A), adj(A,B), grid(G,B) : grid(G,A); grid(G,A) : grid(G,B).
near(S,S,0)   :- divided(G), grid(G,S).
near(S,B,D+1) :- near(S,A,D), level(A,B), B > S, D < 2.

1 { region(C,S) : near(S,C,_) } 1 :- divided(G), grid(G,C).
reached(S,S) :- region(S,S).
reached(B,S) :- reached(A,S), level(A,B), region(B,S).

:- region(C,S), not reached(C,S).
:- region(S,S), region_max(Most), #count { C : region(C,S) } > Most.
:- region(S,S), region_max(Most), Most > 3, #count { G : grid(G,S) } = 1, #count { C : region(C,S) } < 3.

regions(C,S) :- region(C,S).

&hakyuu(regions(region))   { G : suits(G,hakyuu) }   :- planned(G,hakyuu).
&capsules(regions(region)) { G : suits(G,capsules) } :- planned(G,capsules).
&nanro(regions(region))    { G : suits(G,nanro) }    :- planned(G,nanro).
&renban(regions(region))   { G : suits(G,renban) }   :- planned(G,renban).
