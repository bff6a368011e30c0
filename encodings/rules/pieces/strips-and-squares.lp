% Strips and squares, and the measures of parts that are rectangles.

%@ rule strips
%! Divide the board into straight strips, one cell wide.
%@ needs square
%@ answer parts: parts

&cuts.

:- parts(A,A+1), leaving((A;A+1),(n;s),X,Y), parts(X,Y).

%@ rule squares
%! Divide the board into squares.
%@ needs square
%@ answer parts: parts

&rectangles.
&proportions.

:- proportion(C,(wide;tall)).

%@ rule proportions
%! Given that the parts are rectangles, it exports proportion(C,P): that of C is wide, tall or square.
%@ helper
%@ example &rectangles.  &proportions.  :- circles(C), not proportion(C,square).
%@ needs square
%@ input parts: parts

goes(A,D) :- parts(A,B), step(A,D,B).

% What lies to the right of C and below it has the proportion P. Taking a row and a column away does not change that.
rest(C,square) :- parts(C), not goes(C,e), not goes(C,s).
rest(C,wide)   :- goes(C,e), not goes(C,s).
rest(C,tall)   :- goes(C,s), not goes(C,e).
rest(C,P)      :- goes(C,e), goes(C,s), slant(C,se,B), rest(B,P).

proportion(C,P) :- rest(C,P), not parts(_,C).
proportion(B,P) :- proportion(A,P), parts(A,B).

#show proportion/2.

%@ rule part-arms
%! It exports arm(S,D,C): the part of the {seeds} cell S runs straight from there to C, in the direction D.
%@ helper
%@ example &part_arms(numbers).  :- numbers(S,N), #count { C : arm(S,_,C) } != N.
%@ needs square
%@ input seeds: cells = numbers
%@ input parts: parts

&exits(parts).

arm(S,D,B) :- seeds(S), exit(S,D), step(S,D,B).
arm(S,D,B) :- arm(S,D,A), exit(A,D), step(A,D,B).

#show arm/3.

%@ rule rectangles-around
%! Given that the parts are rectangles, it exports owns(S,C): C lies in that of the {seeds} cell S.
%@ helper
%@ example &rectangles.  &rectangles_around(numbers).  &window_counts(numbers, owns, black).
%@ needs square
%@ input seeds: cells = numbers
%@ input parts: parts

&part_arms(seeds, parts).

owns(S,S)     :- seeds(S), parts(S).
owns(S,C)     :- arm(S,_,C).
owns(S,A+B-S) :- arm(S,(e;w),A), arm(S,(n;s),B), cell(A+B-S).

#show owns/2.
