%@ genre Curve Data
%@ text Draw lines through the centres of all[ white{blocks}] cells, so that each connected figure passes through
%@ text exactly one clue. The figure has the shape that its clue shows, neither turned nor mirrored, but each straight
%@ text piece may have any length. [A question mark stands for any shape.{unknown}]
%@ text [No line crosses a thick wall.{walls}]
%@ source LM 2017, round 4
%@ reading Each straight piece between two ends, turns or junctions takes its length on its own; a crossing is a junction.
%@ answer lines: lines

&blocks.
&figures.
&closed_walls.

%@ rule figures
%! Lines cover all cells and form one figure through each clue. A figure is its clue's drawing, neither turned nor
%! mirrored, in which each straight piece may have any length. [A question mark stands for any drawing.{unknown}]
%@ needs square
%@ clue figures: figures
%@ clue unknown: marks
%@ answer lines: lines
%@ draw unknown: any-figure
%@ glyph any-figure: text "?"; chars "?"

% arm(F,P,D): in the drawing of the clue F, a line leaves the point P by the offset D.
arm(F,A,B-A; F,B,A-B) :- figures(F,A,B).

% Nodes are the ends, turns and junctions.
node(F,P) :- arm(F,P,D), not arm(F,P,-D).
node(F,P) :- arm(F,P,1), arm(F,P,1000).

% piece(F,P,D,Q): the arm D of P is part of the straight piece that starts at the node Q, its top or left end.
piece(F,P,D,P)    :- node(F,P), arm(F,P,D), D > 0.
piece(F,P+D,-D,Q) :- piece(F,P,D,Q), D > 0.
piece(F,P,D,Q)    :- piece(F,P,-D,Q), D > 0, not node(F,P).

joined(F,P)   :- figures(F), P = #min { A : figures(F,A,_) }.
joined(F,P+D) :- joined(F,P), arm(F,P,D).

&reject("the figure at {F:cell} has no line") :- figures(F), not arm(F,_,_).
&reject("the figure at {F:cell} falls into several parts") :- arm(F,P,_), not joined(F,P).

% A cell plays a role: it is a node of a figure, or lies along one of its pieces.
exit(F,node(P),D,Q)         :- node(F,P), piece(F,P,D,Q).
exit(F,along(P,D),(D;-D),P) :- node(F,P), arm(F,P,D), D > 0.

% However short its pieces are, the figure reaches K cells beyond the node P in the direction D. That confines each role.
joins(F,P,D,Q; F,Q,-D,P) :- piece(F,Q,-D,P), node(F,Q), D > 0.
beyond(F,P,D,0)          :- node(F,P), direction(_,D).
beyond(F,P,D,K+1)        :- joins(F,P,D,Q), beyond(F,Q,D,K).
beyond(F,P,D,K)          :- joins(F,P,E,Q), beyond(F,Q,D,K), |D| != |E|.
margin(F,P,D,K)          :- beyond(F,P,D,K), not beyond(F,P,D,K+1).

% between(F,R,P,Q,Down,Right): the role lies from the node P to the node Q, but so many rows and columns short of both.
between(F,node(P),P,P,0,0)              :- node(F,P).
between(F,along(P,D),P,Q,D/1000,D\1000) :- joins(F,P,D,Q), D > 0.

fits(C,F,R) :- between(F,R,P,Q,Down,Right), rows(Rows), cols(Cols),
               margin(F,P,-1000,N), margin(F,Q,1000,S), Y = 1+N+Down..Rows-S-Down,
               margin(F,P,-1,W), margin(F,Q,1,E), X = 1+W+Right..Cols-E-Right, at(C,Y,X).

1 { plays(C,F,R) : fits(C,F,R); belongs(C,U) : unknown(U) } 1 :- cell(C).

leaves(C,D,F,Q) :- plays(C,F,R), exit(F,R,D,Q).
lines(A,B)      :- edge(A,B), leaves(A,B-A,_,_).

:- leaves(C,D,F,Q), not leaves(C+D,-D,F,Q).
:- node(F,P), not 1 #count { C : plays(C,F,node(P)) } 1.
:- figures(C), not plays(C,C,_).

% The figure through a question mark is any that hangs together.
free(C)        :- belongs(C,_).
{ lines(A,B) } :- edge(A,B), free(A), free(B).
reached(C)     :- unknown(C).
reached(B)     :- reached(A), lines(A,B), free(B).
reached(A)     :- reached(B), lines(A,B), free(A).

&reject("the cell {C:cell} has both a figure and a question mark") :- figures(C), unknown(C).
:- unknown(C), not belongs(C,C).
:- unknown(C), not lines(C).
:- free(C), not reached(C).
:- lines(A,B), belongs(A,U), not belongs(B,U).
