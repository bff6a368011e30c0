%! Give each grid one of the types {listed}, each type once, and write digits from 1 to 9 so that every grid obeys its
%! type. Where a type has outside clues, every number next to the grid is one, even a digit of another grid. A type with
%! regions needs regions of at most {region_max} cells, and region borders occur only in grids of such a type.
%@ genre Roller Coaster
%@ text The sheet consists of overlapping grids, each with a lettered frame. Give each grid one of the types below, each
%@ text type to one grid. Write digits from 1 to 9 in some cells, so that every grid on its own obeys the rules of its
%@ text type. Where a type has numbers beside its grid, every number in a cell next to that grid is such a clue, whether
%@ text it is printed or written into another grid. The frame of another grid also separates regions. A type with
%@ text regions fits only a grid whose regions have at most {region_max} cells, and other region borders lie only in
%@ text grids of such a type.
%@ source LM 2017, round 6
%@ reading A region is a connected group of cells with the same label that lie in the same grids.
%@ clue grids: grids as grid
%@ clue numbers: numbers
%@ param types: names double-block hakyuu skyscrapers capsules nanro renban numbered-snake easy-as-123 as listed = ["double-block", "hakyuu", "skyscrapers", "capsules", "nanro", "renban", "numbered-snake", "easy-as-123"]
%@ param snake-max: number 1.. = 4
%@ param easy-max: number 1.. = 4
%@ param easy-position: number 1.. = 3
%@ param region-max: number 1.. = 9
%@ answer digits: digits 1..
%@ answer types: types double-block hakyuu skyscrapers capsules nanro renban numbered-snake easy-as-123 as type
%@ caption snake-max: [Numbered Snake: 1–{snake_max}{listed=numbered-snake}]
%@ caption easy-max: [Easy as 123: 1–{easy_max}{listed=easy-as-123}]
%@ caption easy-position: [Its clues show place: {easy_position}{listed=easy-as-123}]
%@ caption region-max: Largest region: {region_max}

needs_square(double_block; skyscrapers; renban; easy_as_123).
needs_regions(hakyuu; capsules; nanro; renban).

&grid_layout(listed).
&grid_regions.

oversized(G) :- grid(G,R), region(R,R), region_max(Most), #count { C : region(C,R) } > Most.
divided(G)   :- grid(G,C), drawn(C), H = G : grid(H,C).
fits(G,T)    :- grid(G), listed(_,T), square_grid(G) : needs_square(T); not oversized(G) : needs_regions(T);
                needs_regions(T) : divided(G).

{ type(G,T) : fits(G,T) } 1 :- grid(G).
:- listed(_,T), #count { G : type(G,T) } != 1.
:- drawn(C), not type(G,T) : grid(G,C), needs_regions(T).
:- digits(C,V), V > 9.

seen(C)   :- numbers(C).
seen(C)   :- digits(C).
seen(C,N) :- numbers(C,N).
seen(C,N) :- digits(C,N).

&double_block(sides(seen))                   { G : fits(G,double_block) }   :- type(G,double_block).
&hakyuu(regions(region))                     { G : fits(G,hakyuu) }         :- type(G,hakyuu).
&skyscrapers(sides(seen), parks(0))          { G : fits(G,skyscrapers) }    :- type(G,skyscrapers).
&capsules(regions(region))                   { G : fits(G,capsules) }       :- type(G,capsules).
&nanro(regions(region))                      { G : fits(G,nanro) }          :- type(G,nanro).
&renban(regions(region))                     { G : fits(G,renban) }         :- type(G,renban).
&numbered_snake(sides(seen), max(snake_max)) { G : fits(G,numbered_snake) } :- type(G,numbered_snake).
&easy_as_123(sides(seen), max(easy_max), position(easy_position))
                                             { G : fits(G,easy_as_123) }    :- type(G,easy_as_123).

%@ rule grid-layout
%! A sheet has a grid for each listed type. Grids overlap two at a time at most, and numbers are printed beside them.
%@ helper
%@ needs square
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

%@ rule grid-regions
%! A region is a connected group of cells that have the same label, or none, and lie in the same grids.
%@ helper
%@ clue grids: grids
%@ clue regions: regions

inside(C)    :- grids(_,C).
apart(A,B)   :- adj(A,B), grids(G,A), not grids(G,B).
alike(A,B)   :- adj(A,B), regions(A,L), regions(B,L).
alike(A,B)   :- adj(A,B), not regions(A), not regions(B).
level(A,B)   :- adj(A,B), not apart(A,B), not apart(B,A).
joined(A,B)  :- level(A,B), alike(A,B), inside(A).

&reject("{A:cell} and {B:cell} lie in no grid, but differ in label") :- level(A,B), not alike(A,B), not inside(A).

% A region is named by its first cell, which is one of those that have no earlier neighbour in it.
reaches(C,C) :- inside(C), cell(C), not joined(C,N) : adj(C,N), N < C.
reaches(S,B) :- reaches(S,A), joined(A,B).
region(C,R)  :- reaches(R,C), not reaches(S,R) : reaches(S,R), S < R.

% drawn(A): a region border runs beside A, and is no grid's outline.
drawn(A) :- level(A,B), not alike(A,B).

#show region/2.  #show drawn/1.
