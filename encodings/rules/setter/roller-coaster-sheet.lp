%! Grids, and regions in some of them, that the listed types can fill together.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids as grid
%@ clue regions: regions
%@ param snake-max: number 1..
%@ param easy-max: number 1..
%@ param easy-position: number 1..
%@ param region-max: number 1..
%@ hidden digits: digits

#program setter.
&grid_staircase(listed).

regional(T) :- listed(_,T), T = (hakyuu;capsules;nanro;renban).

% Regions go to the grids that meet most others, where a type with outside clues would be told too much.
rank(G,(-Met,G)) :- grid(G), Met = #count { H : grid(G,C), grid(H,C) }.
divided(G)       :- rank(G,Rank), Types = #count { T : regional(T) }, #count { R : rank(_,R), R < Rank } < Types.
suits(G,T)       :- divided(G), regional(T).
suits(G,T)       :- grid(G), not divided(G), listed(_,T), not regional(T).

1 { planned(G,T) : suits(G,T) } 1 :- listed(_,T).
:- grid(G), not planned(G,_).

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

seen(C)   :- digits(C).
seen(C,N) :- digits(C,N).

&double_block(sides(seen))                   { G : suits(G,double_block) }   :- planned(G,double_block).
&skyscrapers(sides(seen), parks(0))          { G : suits(G,skyscrapers) }    :- planned(G,skyscrapers).
&numbered_snake(sides(seen), max(snake_max)) { G : suits(G,numbered_snake) } :- planned(G,numbered_snake).
&easy_as_123(sides(seen), max(easy_max), position(easy_position))
                                             { G : suits(G,easy_as_123) }    :- planned(G,easy_as_123).
