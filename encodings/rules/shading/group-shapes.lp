% The shapes of connected groups.

%@ rule distinct-shapes
%! No two connected groups of {member} cells have the same shape, even if one is turned or mirrored.
%@ input member: cells = black
%@ needs square

% Most repeats are of small shapes, which the solver tells far sooner by their patterns.
&small_groups(member).

:- placed(S,_,_), #count { A,F : placed(S,F,A) } > 1.

% A larger group has at least 15 cell sides, inner ones included, and shares none. That bounds their number.
slot(1..(2*R*K+R+K)/15) :- rows(R), cols(K).

% The group G is the first, in reading order, that those before it have left.
left(1,C)   :- member(C), not small(C), slot(1).
left(G+1,C) :- left(G,C), not group(G,C), slot(G+1).
past(G,B)   :- next(A,B), left(G,A).
past(G,B)   :- next(A,B), past(G,A).
group(G,C)  :- left(G,C), not past(G,C).
group(G,B)  :- group(G,A), adj(A,B), member(B).

&normal_forms(group).

exists(G)   :- left(G,_).
differ(F,G) :- form(F,P), slot(G), F < G, not form(G,P).
differ(F,G) :- form(G,P), slot(F), F < G, not form(F,P).

:- exists(G), slot(F), F < G, not differ(F,G).

%@ rule normal-forms
%! One picture for each connected group, which is the same however the group is moved, turned or mirrored.
%@ helper
%@ input group: relation 2
%@ needs square

% The group G has the cells group(G,C). Its rows have no gap, so it ends where the next row is empty; columns likewise.
row(G,C/1000) :- group(G,C).
col(G,C\1000) :- group(G,C).
last_row(G,V,Y) :- row(G,Y), V = (1;-1), not row(G,Y+V).
last_col(G,H,X) :- col(G,X), H = (1;-1), not col(G,X+H).

% Measured from each of the four corners of its box, as it is and transposed, it has eight pictures.
lifted(G,V,Y,C\1000)    :- group(G,C), last_row(G,V,End), Y = V*(End-C/1000), Y >= 0.
cornered(G,(V,H),Y,X)   :- lifted(G,V,Y,Col), last_col(G,H,End), X = H*(End-Col), X >= 0.

% The positions P of a picture are numbered row by row in a frame that is the board lying on its long side.
frame(R*K,K) :- rows(R), cols(K), R <= K.
frame(R*K,R) :- rows(R), cols(K), R > K.
picture(G,(0,O),Y*Long+X) :- cornered(G,O,Y,X), frame(_,Long).
picture(G,(1,O),X*Long+Y) :- cornered(G,O,Y,X), frame(_,Long).

% Of the pictures that fit the frame, each is out from the first position that it lacks and a remaining one has.
turn((0..1,((1;-1),(1;-1)))).
out(G,T,0)   :- picture(G,T,P), frame(Size,_), P >= Size.
out(G,T,P+1) :- out(G,T,P), frame(Size,_), P+1 < Size.
out(G,T,P+1) :- form(G,P), turn(T), not picture(G,T,P).
form(G,P)    :- picture(G,T,P), frame(Size,_), P < Size, not out(G,T,P).

#show form/2.

%@ rule congruence
%! For each pair compared(F,G) of connected groups, with the cells group(F,C), it exports congruent(F,G) if one can be
%! moved, turned or mirrored into the other.
%@ helper
%@ example &partition_around(numbers).  pair(A,B) :- numbers(A,N), numbers(B,N), A < B.  &congruence(owns, pair).
%@ input group: relation 2
%@ input compared: relation 2

&normal_forms(group).

differ(F,G)    :- compared(F,G), form(F,P), not form(G,P).
differ(F,G)    :- compared(F,G), form(G,P), not form(F,P).
congruent(F,G) :- compared(F,G), not differ(F,G).

#show congruent/2.
