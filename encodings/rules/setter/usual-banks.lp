% Banks of shapes that suit the size of the board.

%@ rule usual-fleet
%! One longest ship, two that are a cell shorter, and so on down to single cells.
%@ helper
%@ clue fleet: list shapes

#program setter.
% A fleet whose longest ship has L cells needs so many cells of sea.
sea(1,1; 2,16; 3,36; 4,81; 5,196).
longest(L) :- cells(N), L = #max { K : sea(K,Least), Least <= N }.

fleet(K*(K-1)/2+J,0,0..L-K) :- longest(L), K = 1..L, J = 1..K.

%@ rule usual-bank
%! The pentominoes on a board of {room} cells or more. Else the tetrominoes, twice over if there is room, or some of them.
%@ helper
%@ clue bank: list shapes
%@ param room: number

#program setter.
&pentomino_shapes(shape(pentomino)).
&tetromino_shapes(shape(tetromino)).

large :- cells(N), room(Least), N >= Least.
piece((S,1),Y,X) :- large, pentomino(S,Y,X).
piece((S,K),Y,X) :- not large, tetromino(S,Y,X), cells(N), room(Least), K = 1..2, K <= 1+3*N/(2*Least).
place(P,I)       :- piece(P,_,_), I = #count { Q : piece(Q,_,_), Q <= P }.

bank(I,Y,X) :- piece(P,Y,X), place(P,I), cells(N), 9*I <= N.
bank(I,Y,X) :- piece(P,Y,X), place(P,I), large.
