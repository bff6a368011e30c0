% Shapes, turned and mirrored, and their places on the board.

%@ rule images
%! The eight ways to turn and mirror each drawing(S,Row,Col,Mark).
%@ helper
%@ needs square
%@ input drawing: relation 4

% Images 0 to 3 are the quarter turns, and 4 to 7 those of the mirror image.
turned(S,0,Y,X,M)    :- drawing(S,Y,X,M).
turned(S,4,Y,-X,M)   :- drawing(S,Y,X,M).
turned(S,T+1,X,-Y,M) :- turned(S,T,Y,X,M), T\4 < 3.

spot(S,T,1000*Y+X) :- turned(S,T,Y,X,_).
turn(S,T)          :- spot(S,T,_).
origin(S,T,First)  :- turn(S,T), First = #min { D : spot(S,T,D) }.

% With its first cell in reading order on A, image T of S has the mark M on A+D.
image(S,T,1000*Y+X-First,M) :- turned(S,T,Y,X,M), origin(S,T,First).

#show image/4.

%@ rule orientations
%! The different ways to turn and mirror each shape(S,Row,Col), which must be facts.
%@ helper
%@ example &tetromino_shapes.  &orientations(shape).
%@ needs square
%@ input shape: relation 3

drawing(S,Y,X,filled) :- shape(S,Y,X).
&images(drawing).

differs(S,T,U) :- image(S,T,D,filled), U = 0..T-1, not image(S,U,D,filled).
repeats(S,T)   :- image(S,T,0,filled), U = 0..T-1, not differs(S,T,U).

% With its first cell in reading order on A, the form F = (S,T) covers A+D for each form(F,D).
form((S,T),D) :- image(S,T,D,_), not repeats(S,T).

#show form/2.

%@ rule form-edges
%! It exports inner(F,D,E): the offsets D < E of the form F share an edge.
%@ helper
%@ example &tetromino_shapes.  &orientations(shape).  &form_edges(form).
%@ needs square
%@ input form: relation 2

inner(F,D,D+Step) :- form(F,D), Step = (1;1000), form(F,D+Step).

#show inner/3.

%@ rule placements
%! Every way to lay each shape(S,Row,Col), turned or mirrored, on the cells of the room. Both must be facts. It exports
%! placement(P,S) and covers(P,C).
%@ helper
%@ example &tetromino_shapes.  &placements(shape, cell).
%@ needs square
%@ input shape: relation 3
%@ input room: cells

&orientations(shape).

% The placement P = (F,A) lays the form F = (S,T) of the shape S with its first cell on A.
cramped(F,A)           :- form(F,D), room(A), not room(A+D).
placement(((S,T),A),S) :- form((S,T),0), room(A), not cramped((S,T),A).
covers((F,A),A+D)      :- placement((F,A),_), form(F,D).

#show placement/2.  #show covers/2.  #show form/2.

%@ rule laid-pieces
%! The parts that have one of the shapes(S,Row,Col), turned or mirrored. It exports laid(P,S) for such a placement,
%! covers(P,C), and shaped(C,S) for its cells.
%@ helper
%@ example &pentomino_shapes.  &laid_pieces(shape).  :- parts(C), not shaped(C,_).
%@ needs square
%@ input shape: relation 3
%@ input parts: parts

&placements(shape, room(cell)).

% The edges inside a form and around it, as offsets.
side(F,D,D+Step)   :- form(F,D), Step = (1;1000).
side(F,D-Step,D)   :- form(F,D), Step = (1;1000).
inner(F,D,E)       :- side(F,D,E), form(F,D), form(F,E).
outer(F,D,E)       :- side(F,D,E), not inner(F,D,E).

% laid(P,S): the placement P of the shape S is a whole part.
laid((F,A),S) :- placement((F,A),S), parts(A) : not inner(F,_,_);
                 parts(A+D,A+E) : inner(F,D,E); not parts(A+D,A+E) : outer(F,D,E).
shaped(C,S)   :- laid(P,S), covers(P,C).

#show laid/2.  #show covers/2.  #show shaped/2.

%@ rule inventory
%! Each kind of item is found as often as it is listed.
%@ helper
%@ example &inventory(listed, found).
%@ input listed: relation 2
%@ input found: relation 2

% listed(Kind,Index) and found(Kind,Place). Counting by kind spares the search from telling equal items apart.
kind(K) :- listed(K,_).

:- kind(K), #sum { 1,found,P : found(K,P); -1,listed,I : listed(K,I) } != 0.
