%@ genre Curve Data
%@ text Draw lines through the centres of all[ white{blocks}] cells, so that each connected figure passes through
%@ text exactly one clue. The figure has the shape that its clue shows, neither turned nor mirrored, but each straight
%@ text piece may have any length.
%@ source LM 2017, round 4
%@ reading Each straight piece between two ends, turns or junctions takes its length on its own; a crossing is a junction.
%@ answer lines: lines

&blocks.
&figures.

%@ rule figures
%! Lines cover all cells and form one figure through each clue. A figure is its clue's drawing, neither turned nor
%! mirrored, in which each straight piece may have any length.
%@ needs square
%@ clue figures: figures
%@ answer lines: lines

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

% A cell is a node of a figure, or lies inside one of its pieces.
role(F,node(P))             :- node(F,P).
role(F,along(P,D))          :- node(F,P), arm(F,P,D), D > 0.
exit(F,node(P),D,Q)         :- node(F,P), piece(F,P,D,Q).
exit(F,along(P,D),(D;-D),P) :- role(F,along(P,D)).

1 { plays(C,F,R) : role(F,R) } 1 :- cell(C).

leaves(C,D,F,Q) :- plays(C,F,R), exit(F,R,D,Q).
lines(A,B)      :- edge(A,B), leaves(A,B-A,_,_).

:- leaves(C,D,F,Q), not leaves(C+D,-D,F,Q).
:- node(F,P), not 1 #count { C : plays(C,F,node(P)) } 1.
:- figures(C), not plays(C,C,_).
