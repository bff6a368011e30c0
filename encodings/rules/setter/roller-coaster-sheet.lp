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
&grid_layout(listed).

regional(hakyuu; capsules; nanro; renban).
needs_square(double_block; skyscrapers; renban; easy_as_123).
suits(G,T) :- grid(G), listed(_,T), square_grid(G) : needs_square(T).

&reject("{Types} of the types need a square grid, and the sheet has {Grids}")
    :- grid(1), Types = #count { T : listed(_,T), needs_square(T) }, Grids = #count { G : square_grid(G) },
       Types > Grids.

1 { planned(G,T) : suits(G,T) } 1 :- listed(_,T).
:- grid(G), #count { T : planned(G,T) } != 1.
% A type that fills every cell shares no 2×2 square with one that fills no such square.
full(hakyuu; skyscrapers; capsules; renban).
wide(G,H) :- square(A,_,_,D), grid(G,A), grid(G,D), grid(H,A), grid(H,D), G != H.
:- wide(G,H), planned(G,T), full(T), planned(H,(nanro;numbered_snake)).

% These plans seldom have digits that fit, and a search is slow to find that out.
&dull(G) :- planned(G,capsules), wide(G,H), planned(H,T), not regional(T).
&dull(G) :- planned(G,skyscrapers), #count { H : wide(G,H) } > 1.

divided(C) :- planned(G,T), regional(T), grid(G,C).

% A region grows from its first cell, among cells that lie in the same grids.
level(A,B) :- grid(_,A), adj(A,B), grid(G,B) : grid(G,A); grid(G,A) : grid(G,B).
% Long regions slow the search, so they are kept for shared cells and small sheets.
shared(C)  :- grid(G,C), grid(H,C), G < H.
reach(S,4) :- shared(S).
reach(S,4) :- grid(_,S), not grid(5).
reach(S,2) :- grid(_,S).
near(S,S,0)   :- grid(_,S).
near(S,B,D+1) :- near(S,A,D), level(A,B), B > S, reach(S,Most), D < Most.

1 { region(C,S) : near(S,C,_) } 1 :- divided(C).
reached(S,S) :- region(S,S).
reached(B,S) :- reached(A,S), level(A,B), region(B,S).

:- region(C,S), not reached(C,S).
:- region(S,S), region_max(Most), #count { C : region(C,S) } > Most.

% A grid's own regions have three cells on average, and few have just one.
own(G,C)  :- grid(G,C), not shared(C).
single(S) :- region(S,S), not region(C,S) : level(S,C).
:- grid(G), region_max(Most), Most > 3, N = #count { C : own(G,C) }, #count { S : own(G,S), region(S,S) } > N/3+1.
:- grid(G), region_max(Most), Most > 3, #count { S : own(G,S), single(S), level(S,_) } > 2.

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
