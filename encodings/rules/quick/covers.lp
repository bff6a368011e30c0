% Parts chosen whole, one around each clue.

%@ rule rectangle-cover
%! Cover the board with one rectangle around each number C, of some size(C,Height,Width); of any size for a "?".
%@ helper
%@ needs square
%@ input size: relation 3
%@ clue numbers: numbers
%@ answer parts: parts

sides(C,H,W)             :- size(C,H,W), cols(Cols), W <= Cols.
sides(C,1..Rows,1..Cols) :- numbers(C), not numbers(C,_), rows(Rows), cols(Cols).

% From C, the cells up to X in steps of Step are free of other numbers.
free(C)            :- cell(C), not numbers(C).
arm(C,Step,C)      :- numbers(C), direction(_,Step).
arm(C,Step,X+Step) :- arm(C,Step,X), free(X+Step).
span(C,Step,N)     :- numbers(C), direction(_,Step), N = #count { X : arm(C,Step,X) }.

% The rectangle has Y rows above C and X columns left of it.
tall(C,H,Y) :- sides(C,H,_), span(C,-1000,Up), span(C,1000,Down), Y = 0..Up-1, Y < H, H-Y <= Down.
wide(C,W,X) :- sides(C,_,W), span(C,-1,Left), span(C,1,Right), X = 0..Left-1, X < W, W-X <= Right.
spot(C,A,H,W)   :- sides(C,H,W), tall(C,H,Y), wide(C,W,X), A = C-1000*Y-X.
shape(H,W) :- spot(_,_,H,W).
inside(H,W,1000*Y+X) :- shape(H,W), Y = 0..H-1, X = 0..W-1.
spoilt(C,A,H,W) :- spot(C,A,H,W), H > 1, W > 1, inside(H,W,D), numbers(A+D), A+D != C.
option(C,A,H,W) :- spot(C,A,H,W), not spoilt(C,A,H,W).

1 { box(C,A,H,W) : option(C,A,H,W) } 1 :- numbers(C).

owns(C,C)   :- numbers(C).
owns(C,A+D) :- box(C,A,H,W), inside(H,W,D).

:- free(X), #count { C : owns(C,X) } != 1.

parts(C)        :- cell(C).
parts(X,X+1)    :- owns(C,X), owns(C,X+1).
parts(X,X+1000) :- owns(C,X), owns(C,X+1000).

%@ rule galaxy-cover
%! Cover the board with one connected, symmetric part around each circle.
%@ helper
%@ needs square
%@ clue centers: points
%@ answer parts: parts

&circle_cells.
taken(C) :- touches(_,C).
free(C)  :- cell(C), not taken(C).
:- taken(C), not cell(C).

% A cell and its opposite S-C join the part together, so the earlier of the two stands for both.
near(S,A,B)   :- may(S,A), adj(A,B), free(B), free(S-B).
inward(S,B,A)   :- near(S,A,B), 2*B < S.
inward(S,S-B,A) :- near(S,A,B), 2*B > S.
may(S,C) :- touches(S,C), 2*C <= S.
may(S,C) :- inward(S,C,_).

pair(S,C)     :- touches(S,C), 2*C <= S.
{ pair(S,C) } :- inward(S,C,A), pair(S,A).
owns(S,(C;S-C)) :- pair(S,C).

:- cell(C), #count { S : owns(S,C) } != 1.

parts(C)        :- cell(C).
parts(C,C+1)    :- owns(S,C), owns(S,C+1).
parts(C,C+1000) :- owns(S,C), owns(S,C+1000).
