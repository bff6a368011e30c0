%! Give each grid one of the types {listed}, each type once, and write digits from 1 to 9 so that every grid obeys its
%! type. Where a type has outside clues, every number next to the grid is one, even a digit of another grid. A type with
%! regions needs regions of at most {region_max} cells, and region borders occur only in grids of such a type.
%@ genre Roller Coaster
%@ source LM 2017, round 6
%@ reading A region is a connected group of cells with the same label that lie in the same grids.
%@ clue grids: grids as grid
%@ clue numbers: numbers
%@ param types: names double-block hakyuu skyscrapers capsules nanro renban numbered-snake easy-as-123 as listed = ["double-block", "hakyuu", "skyscrapers", "capsules", "nanro", "renban", "numbered-snake", "easy-as-123"]
%@ param snake-max: number 1.. = 4
%@ param easy-max: number 1.. = 4
%@ param easy-position: number 1.. = 3
%@ param region-max: number 1.. = 9
%@ answer digits: digits
%@ answer types: types double-block hakyuu skyscrapers capsules nanro renban numbered-snake easy-as-123 as type
%@ size 23x23
%@ solver --trans-ext=dynamic --eq=3
%@ setter numbers: 0..10
%@ setter digits: given

% The solver options restore clasp's defaults, since those of the types suit easy searches only.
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

#program redundant.
:- grid(G), not type(G,_).

#program layout.
&roller_coaster_sheet(listed).
