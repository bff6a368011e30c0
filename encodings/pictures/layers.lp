% Glyphs that draw a layer or a parameter as a whole. Each reads it as `drawn`, and any other layer by its name.
% `answered` holds when the picture shows more of the answer than is given.

%@ rule boxes
%! Square boxes, where the instance draws no regions.
%@ input drawn: relation 2
#program picture.
side(S) :- not drawn(_,_), rows(N), cols(N), S = 1..N, S*S = N.
&draw(region,set(((C/1000-1)/S,(C\1000-1)/S),C)) :- side(S), area(C).

%@ rule spiral
%! A wall wherever neighbours are not consecutive. An absent layer winds clockwise from the top left.
%@ input drawn: relation 2
#program picture.
&draw(wall,edge(A,B)) :- edge(A,B), drawn(A,I), not drawn(B,I+1), not drawn(B,I-1).
&draw(wall,edge(A,B)) :- edge(A,B), drawn(B,_), not drawn(A,_).

% A cell lies D rings inside the rim. The way leads from a ring's last cell into the next ring.
depth(C,D)  :- not drawn(_,_), at(C,Y,X), rows(R), cols(K), D = #min { E : E = (Y-1;X-1;R-Y;K-X) }.
opens(C)    :- depth(C,D), at(C,D+1,D+1).
&draw(wall,edge(A,B)) :- edge(A,B), depth(A,D), depth(B,E), D != E, not opens(B).
&draw(wall,edge(A,B)) :- edge(A,B), depth(A,D), depth(B,E), D != E, B != A+1.
&draw(wall,edge(A,B)) :- edge(A,B), depth(A,D), depth(B,D), at(A,D+1,X), cols(K), X < K-D, B != A+1, opens(A).
% An innermost ring that is two cells thin lies along itself.
&draw(wall,edge(A,B)) :- edge(A,B), depth(A,D), depth(B,D), at(A,_,X), rows(2*D+2), cols(K), X < K-D, B != A+1.
&draw(wall,edge(A,B)) :- edge(A,B), depth(A,D), depth(B,D), at(A,Y,_), cols(2*D+2), rows(R), D+1 < Y, Y < R-D, B = A+1.

%@ rule region-corner
%! A number stands at the top left of its region, whichever cell the instance has it in.
%@ input drawn: relation 1 2
%@ input regions: relation 2
#program picture.
spot(C,R) :- drawn(C), regions(C,R).
spot(C,C) :- drawn(C), not regions(C,_).
&draw(corner,R,N)   :- spot(C,R), drawn(C,N).
&draw(corner,R,"?") :- spot(C,R), not drawn(C,_).

%@ rule areas
%! Borders between different values. Given ones alone get none, which would give a part of the answer away.
%@ input drawn: relation 2
%@ input answered: relation 0
%@ draw board: dashed
#program picture.
&draw(wall,edge(A,B)) :- answered, edge(A,B), drawn(A,M), drawn(B,N), M != N.

%@ rule path
%! A line through consecutive numbers.
%@ input drawn: relation 2
#program picture.
&draw(pale_line,link(A,B)) :- drawn(A,N), drawn(B,N+1).

%@ rule diagonals
%! The two diagonals of the board.
#program picture.
&draw(diagonal,link(post(0),post(1000*R+K))) :- rows(R), cols(K).
&draw(diagonal,link(post(K),post(1000*R)))   :- rows(R), cols(K).

%@ rule fives
%! A heavier line after every five rows and columns.
#program picture.
&draw(heavy_rule,link(post(1000*Y),post(1000*Y+K))) :- rows(R), cols(K), Y = 1..R-1, Y\5 = 0.
&draw(heavy_rule,link(post(X),post(1000*R+X)))      :- rows(R), cols(K), X = 1..K-1, X\5 = 0.

%@ rule pentominoes
%! The shapes that a word's letters name. A cell is written as 10 * row + column.
%@ input drawn: relation 2
#program picture.
shape("F",(1;2;10;11;21)).   shape("I",(0;1;2;3;4)).     shape("L",(0;10;11;12;13)).
shape("N",(0;1;11;12;13)).   shape("P",(0;1;2;10;11)).   shape("T",(0;1;2;11;21)).
shape("U",(0;2;10;11;12)).   shape("V",(0;10;20;21;22)). shape("W",(0;10;11;21;22)).
shape("X",(1;10;11;12;21)).  shape("Y",(1;10;11;12;13)). shape("Z",(0;1;11;21;22)).

&draw(tile,below("pieces",I,P/10,P\10)) :- drawn(I,L), shape(L,P).
&draw(plain,below("pieces",I),L)        :- drawn(I,L), not shape(L,_).
