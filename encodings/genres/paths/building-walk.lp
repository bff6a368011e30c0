%@ genre Building Walk
%@ also bdwalk
%@ text The board shows a building from above. Draw one path from S to G through the centres of neighbouring cells,
%@ text without branches or crossings. It passes every number and every grey cell, which is a lift. In a lift, and only
%@ text there, it changes to any other floor: a higher one if the arrow points up, a lower one if it points down. A
%@ text number tells on which floor the path is. The lowest floor is 1, and the highest is the greatest number[, or any
%@ text above it{any_height}].
%@ source puzz.link
%@ reading The floors are no part of the answer, and the path may start on any of them.
%! The path passes all numbers and lifts. It changes floor in each lift, as its arrow says, and is on a number's floor.
%@ needs square
%@ clue numbers: numbers 1.. told
%@ clue lifts: symbols up down any
%@ clue start: marks
%@ clue goal: marks
%@ param any-height: flag = false
%@ answer lines: lines
%@ draw lifts: up=lift-up down=lift-down any=lift
%@ glyph lift: tint grey; silent; chars "◇"
%@ glyph lift-up: tint grey; polygon 0,-.3 .3,.22 -.3,.22 fill ink; chars "▲"
%@ glyph lift-down: tint grey; polygon 0,.3 .3,-.22 -.3,-.22 fill ink; chars "▼"

&reject("the lift at {C:cell} has a number") :- lifts(C), numbers(C).

&start_to_goal.

:- numbers(C), not lines(C).
:- lifts(C), not lines(C).

% Above the numbers, a path never needs more floors than there are lifts.
level(1).
level(1..N) :- numbers(_,N).
floor(K)    :- level(K).
spare(1..N) :- any_height, N = #count { C : lifts(C) }.
floor(K+I)  :- level(K), spare(I).

% above(C,K): the path leaves C on floor K or higher. It comes to its start from the lobby.
place(lobby).
place(C)        :- cell(C).
moves(lobby,C)  :- start(C).
moves(A,B)      :- flow(A,B).
above(X,1)      :- place(X).
{ above(X,K) }  :- place(X), floor(K), K > 1.
on(X,K)         :- above(X,K), not above(X,K+1).

:- above(X,K), K > 1, not above(X,K-1).
:- numbers(C,N), not on(C,N).
:- moves(A,B), not lifts(B), above(A,K), not above(B,K).
:- moves(A,B), not lifts(B), above(B,K), not above(A,K).
:- moves(A,B), lifts(B,up), above(A,K), not above(B,K+1).
:- moves(A,B), lifts(B,down), above(B,K), not above(A,K+1).
:- moves(A,B), lifts(B,any), on(A,K), on(B,K).
