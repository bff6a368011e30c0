%! Cover the board with one rectangle around each number C, of some size(C,Height,Width); of any size for a "?".
%@ helper
%@ needs square
%@ input size: relation 3
%@ clue numbers: numbers
%@ answer parts: parts

sides(C,H,W)             :- size(C,H,W).
sides(C,1..Rows,1..Cols) :- numbers(C), not numbers(C,_), rows(Rows), cols(Cols).

% The box between C and the cell Y rows down and X columns right of it holds no other number.
free(C)       :- cell(C), not numbers(C).
clear(C,0,0)  :- numbers(C).
clear(C,0,X+S) :- clear(C,0,X), S = (-1;1), X*S >= 0, free(C+X+S).
clear(C,Y+S,0) :- clear(C,Y,0), S = (-1;1), Y*S >= 0, free(C+1000*(Y+S)).
clear(C,Y+S,X) :- clear(C,Y,X), (S,T) = ((-1;1),(-1;1)), Y*S >= 0, X*T > 0, free(C+1000*(Y+S)+X), clear(C,Y+S,X-T).

option(C,Y,X,Y+H-1,X+W-1) :- sides(C,H,W), clear(C,Y,X), -H < Y <= 0, -W < X <= 0,
                             clear(C,Y+H-1,X+W-1), clear(C,Y+H-1,X), clear(C,Y,X+W-1).

1 { box(C,T,L,B,R) : option(C,T,L,B,R) } 1 :- numbers(C).

owns(C,C)          :- numbers(C).
owns(C,C+1000*Y+X) :- box(C,T,L,B,R), Y = T..B, X = L..R.

:- cell(X), #count { C : owns(C,X) } != 1.

parts(C)   :- cell(C).
parts(X,X+Step) :- owns(C,X), Step = (1;1000), owns(C,X+Step).
