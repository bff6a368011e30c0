%@ size 8x8
%@ setter corners: 0..4

#program redundant.
start(C) :- first(C).
