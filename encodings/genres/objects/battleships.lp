%! Place ships in some cells.
%@ genre Battleships
%@ also battleship, Bimaru
%@ text Hide the whole fleet in the grid. Ships may be turned or mirrored, and no two of them touch, not even at a
%@ text corner. A number outside tells how many cells of its row or column the ships take.
%@ text [A printed piece is part of a ship: a round one is a whole ship, a rounded side is where a ship ends, a black
%@ text square has more of its ship on two opposite sides, and a grey square is any part. Waves are open water.{pieces}]
%@ source classic
%@ needs square
%@ clue fleet: list shapes
%@ clue pieces: symbols n e s w nw ne se sw middle single water ?
%@ answer ships: marks
%@ glyph ship-bend: turns nw; polygon -.35,.35 -.35,0 -.3,-.18 -.18,-.3 0,-.35 .35,-.35 .35,.35 fill ink; chars "◢" "◣" "◤" "◥"
%@ glyph some-ship: square .82 fill grey pen none; silent; chars "▒"
%@ draw pieces: ship-end nw=ship-bend ne=ship-bend se=ship-bend sw=ship-bend
%@ draw pieces: middle=ship-middle single=ship-single water=wave ?=some-ship
%@ draw ships: none
%@ draw fleet: none

{ ships(C) } :- cell(C).

&solid_shapes(fleet).
&bank_groups(ships, bank(fleet)).
&no_corner_contact(ships).
&line_counts(ships).
&ship_pieces(ships).
&ship_shapes(ships).

#program picture.
&draw(ship_end,C,D)    :- solved, shape(C,D), opposite(D,_), not pieces(C,D).
&draw(ship_single,C)   :- solved, shape(C,single), not pieces(C,single).
&draw(ship_middle,C)   :- solved, shape(C,middle), not pieces(C,middle).
&draw(ship_bend,C,D)   :- solved, shape(C,D), not opposite(D,_), D != single, D != middle, not pieces(C,D).

% The fleet under the board, drawn as ships.
beside(I,R,K,w) :- fleet(I,R,K), fleet(I,R,K-1).
beside(I,R,K,e) :- fleet(I,R,K), fleet(I,R,K+1).
beside(I,R,K,n) :- fleet(I,R,K), fleet(I,R-1,K).
beside(I,R,K,s) :- fleet(I,R,K), fleet(I,R+1,K).
joins(I,R,K,N)  :- fleet(I,R,K), N = #count { D : beside(I,R,K,D) }.
&draw(ship_single,below("Fleet",I,R,K)) :- joins(I,R,K,0).
&draw(ship_end,below("Fleet",I,R,K),D)  :- joins(I,R,K,1), beside(I,R,K,E), opposite(D,E).
&draw(ship_middle,below("Fleet",I,R,K)) :- joins(I,R,K,N), N > 1.

%@ rule ship-pieces
%! A printed piece shows how the {member} cells beside it lie, and is one itself. Water is none.
%@ needs square
%@ input member: cells = ships
%@ clue pieces: symbols n e s w nw ne se sw middle single water ?

&ship_shapes(member).

:- pieces(C,water), member(C).
:- pieces(C), not pieces(C,water), not member(C).
:- pieces(C,Shape), Shape != water, not shape(C,Shape).

%@ rule ship-shapes
%! It exports shape(C,Shape) for each {member} cell. An end or a bend is named by the way that its round side faces.
%@ helper
%@ input member: cells = ships

more(C,D) :- member(C), step(C,D,B), member(B).
bend(nw,s,e; ne,s,w; se,n,w; sw,n,e).

shape(C,single) :- member(C), not more(C,_).
shape(C,middle) :- more(C,D), more(C,E), opposite(D,E).
shape(C,D)      :- more(C,E), opposite(D,E), clockwise(D,F), clockwise(E,G),
                   not more(C,D), not more(C,F), not more(C,G).
shape(C,Bend)   :- bend(Bend,D,E), more(C,D), more(C,E), not shape(C,middle).

#show shape/2.
