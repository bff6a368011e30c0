%! The five tetrominoes: shape(Name,Row,Col) is a cell of one.
%@ helper

shape("I",0,0..3).
shape("L",0,0..2).  shape("L",1,0).
shape("O",0,0..1).  shape("O",1,0..1).
shape("S",0,1..2).  shape("S",1,0..1).
shape("T",0,0..2).  shape("T",1,1).

#show shape/3.
