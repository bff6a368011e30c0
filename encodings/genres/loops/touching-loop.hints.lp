%@ size 8x8
%@ setter corners: 1..4

#program redundant.
start(C) :- first(C).

&stretch_exits(corners, around).
