% Dividing the board into parts of listed shapes.

%@ rule tiling
%! Divide the board into parts that have one of the shapes(S,Row,Col), turned or mirrored, which must be facts. It
%! exports what `laid-pieces` does, and posed(C,F): the part of C has the form F of `orientations`.
%@ helper
%@ example &pentomino_shapes.  &tiling(shape).
%@ needs square
%@ input shape: relation 3
%@ answer parts: parts
%@ ensures parts: full

#show laid/2.  #show covers/2.  #show shaped/2.  #show posed/2.

posed(C,F) :- laid((F,A),_), covers((F,A),C).

#program plain.
&cuts.
&laid_pieces(shape).
:- cell(C), not shaped(C,_).

%@ rule tromino-shapes
%! The two parts of three cells: shape(Name,Row,Col) is a cell of one.
%@ helper

shape("I",0,0..2).
shape("L",0,0..1).  shape("L",1,0).

#show shape/3.

%@ rule small-shapes
%! All parts of one to five cells: shape((Size,Name),Row,Col) is a cell of one.
%@ helper

&tromino_shapes(shape(tromino)).
&tetromino_shapes(shape(tetromino)).
&pentomino_shapes(shape(pentomino)).

shape((1,0),0,0).
shape((2,0),0,0..1).
shape((3,S),Y,X) :- tromino(S,Y,X).
shape((4,S),Y,X) :- tetromino(S,Y,X).
shape((5,S),Y,X) :- pentomino(S,Y,X).

#show shape/3.

%@ rule lettered-shapes
%! Divide the board into parts that have one of the shapes. A letter names the shape of its part, and parts of the same
%! shape share no edge.
%@ helper
%@ example &tetromino_shapes.  &lettered_shapes(shape).
%@ input shape: relation 3
%@ clue letters: letters
%@ answer parts: parts

&reject("the letter {C:letters} at {C:cell} names no shape") :- letters(C,L), not shape(L,_,_).

:- letters(C,L), not shaped(C,L).
:- edge(A,B), shaped(A,S), shaped(B,S), not parts(A,B).

#program plain.
&tiling(shape).

#program picture.
place(S,I) :- shape(S,_,_), I = #count { T : shape(T,_,_), T <= S }.
&draw(tile,below("Shapes",I,Y,X)) :- shape(S,Y,X), place(S,I).
&draw(shape_name,below("Shapes",I,Y,X-1),S) :-
    place(S,I), Y = #min { R : shape(S,R,_) }, X = #min { C : shape(S,_,C) }.
