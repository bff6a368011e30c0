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
