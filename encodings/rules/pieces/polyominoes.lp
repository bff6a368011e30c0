% Tetrominoes and pentominoes.

%@ rule pentomino-set
%! The parts are the pentominoes {pieces}, each as often as it is listed. They may be turned and mirrored.
%@ input parts: parts
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"
%@ draw pieces: pentominoes

&pentomino_shapes.
listed(S,I)   :- pieces(I,S).
wanted(S,Y,X) :- shape(S,Y,X), listed(S,_).

&laid_pieces(wanted, parts(parts)).
found(S,P) :- laid(P,S).

:- parts(C), not shaped(C,_).
&inventory(listed, found).

%@ rule pentomino-shapes
%! The twelve pentominoes: shape(Name,Row,Col) is a cell of one.
%@ helper

shape("F",0,1..2).  shape("F",1,0..1).  shape("F",2,1).
shape("I",0,0..4).
shape("L",0,0..3).  shape("L",1,0).
shape("N",0,0..1).  shape("N",1,1..3).
shape("P",0,0..2).  shape("P",1,0..1).
shape("T",0,0..2).  shape("T",1..2,1).
shape("U",0,(0;2)). shape("U",1,0..2).
shape("V",0..1,0).  shape("V",2,0..2).
shape("W",0,0).     shape("W",1,0..1).  shape("W",2,1..2).
shape("X",0,1).     shape("X",1,0..2).  shape("X",2,1).
shape("Y",0,0..3).  shape("Y",1,1).
shape("Z",0,0..1).  shape("Z",1,1).     shape("Z",2,1..2).

#show shape/3.

%@ rule tetromino-shapes
%! The five tetrominoes: shape(Name,Row,Col) is a cell of one.
%@ helper

shape("I",0,0..3).
shape("L",0,0..2).  shape("L",1,0).
shape("O",0,0..1).  shape("O",1,0..1).
shape("S",0,1..2).  shape("S",1,0..1).
shape("T",0,0..2).  shape("T",1,1).

#show shape/3.

%@ rule tetromino-forms
%! Every way to turn and mirror a tetromino: how far its other three cells lie from the first.
%@ helper
%@ needs square

form(i,1,2,3).          form(i,1000,2000,3000).  form(o,1,1000,1001).
form(l,1,2,1000).       form(l,1,2,1002).        form(l,998,999,1000).    form(l,1000,1001,1002).
form(l,1,1000,2000).    form(l,1,1001,2001).     form(l,1000,1999,2000).  form(l,1000,2000,2001).
form(s,1,999,1000).     form(s,1,1001,1002).     form(s,999,1000,1999).   form(s,1000,1001,2001).
form(t,1,2,1001).       form(t,999,1000,1001).   form(t,999,1000,2000).   form(t,1000,1001,2000).

#show form/4.

%@ rule laid-tetrominoes
%! The parts that are tetrominoes. Rules that ask for them here share one grounding.
%@ helper
%@ input parts: parts

&tetromino_shapes.
&laid_pieces(shape, parts(parts)).

#show laid/2.  #show covers/2.  #show shaped/2.
