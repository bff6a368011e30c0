% A path that enters the board, slides over ice, and leaves the board again.

%@ rule ice-path
%! Draw one path from IN to OUT. It does not branch, and leaves the board nowhere else. It goes straight on ice, and
%! crosses itself only there.
%@ helper
%@ example &ice_path.  :- cell(C), not lines(C).
%@ needs square
%@ clue way-in: edge marks rim
%@ clue way-out: edge marks rim
%@ clue ice: marks
%@ answer lines: lines rim
%@ draw ice: water
%@ draw way-in: none
%@ draw way-out: none
%@ glyph passage: turns; line -.3,0 .05,0 width .07; polygon .32,0 .03,.17 .03,-.17 fill ink width .02
%@ glyph passage: chars "→" "↓" "←" "↑"
%@ glyph passage-name: value size .36 room 1; chars "{}"

opening(A,B) :- way_in(A,B).
opening(A,B) :- way_out(A,B).

&reject("there must be exactly one way in") :- #count { A,B : way_in(A,B) } != 1.
&reject("there must be exactly one way out") :- #count { A,B : way_out(A,B) } != 1.
&reject("the way in or out beside {A:cell} is not on the edge of the board") :- opening(A,B), not rim_edge(A,B).
&reject("the way in is also the way out") :- way_in(A,B), way_out(A,B).

{ lines(A,B) } :- edge(A,B).
{ lines(A,B) } :- rim_edge(A,B).
&exits(lines).
&flows(lines).

:- opening(A,B), not lines(A,B).
:- rim_edge(A,B), lines(A,B), not opening(A,B).
:- tip(C).
:- tee(C).
:- ice(C), turn(C).
:- crossing(C), not ice(C).

% The path is a chain of visits. A cell of ice has one for each axis, and has(X,C,D) says that X has the side D of C.
axis(e,across; w,across; n,down; s,down).
has(C,C,D)        :- cell(C), not ice(C), axis(D,_).
has((C,Axis),C,D) :- ice(C), axis(D,Axis).
visit(X,C)        :- has(X,C,D), exit(C,D).

inward(O,C,D)   :- gate(C,D,O), leaving(C,D,A,B), way_in(A,B).
follows(door,X) :- inward(_,C,D), has(X,C,D).
follows(X,Y)    :- has(X,A,D), leaves(A,D), step(A,D,B), has(Y,B,D).
reached(door).
reached(Y) :- reached(X), follows(X,Y).

:- inward(_,C,D), leaves(C,D).
:- visit(X,_), not reached(X).

#show leaves/2.  #show visit/2.  #show follows/2.

#program picture.
outward(C,O) :- gate(C,D,O), leaving(C,D,A,B), way_out(A,B).
&draw(passage,edge(O,C))    :- inward(O,C,_).
&draw(passage,edge(C,O))    :- outward(C,O).
&draw(passage_name,O,"IN")  :- inward(O,_,_).
&draw(passage_name,O,"OUT") :- outward(_,O).

%@ rule every-rink
%! A line visits each connected area of ice.
%@ clue ice: marks
%@ input lines: lines
%@ draw ice: water

visited(C) :- ice(C), lines(C).
visited(B) :- visited(A), adj(A,B), ice(B).

:- ice(C), not visited(C).

%@ rule numbered-visits
%! The path passes every number. A number tells at which place, counted among the numbers and question marks.
%@ helper
%@ clue numbers: numbers 1..
%@ input visit: relation 2
%@ input follows: relation 2

counts(X) :- visit(X,C), numbers(C).
told(X,N) :- visit(X,C), numbers(C,N).
fixed(X)  :- told(X,_).
open(1..N-1) :- numbers(_,N), cells(Cells), N <= 2*Cells.

% passed(X,K): up to and with the visit X, the path has passed K of them. It is not kept beyond the greatest number.
passed(door,0).
passed(X,N)   :- told(X,N).
passed(Y,K)   :- passed(X,K), follows(X,Y), not counts(Y).
passed(Y,K+1) :- passed(X,K), follows(X,Y), counts(Y), not fixed(Y), open(K+1).

:- numbers(C), not visit(_,C).
:- follows(X,Y), told(Y,N), not passed(X,N-1).
