%@ size 10x10
%@ setter blocks: none
%@ setter north, east, south, west: 1..4

#program setter.
:- told(C,D,_), not step(C,D,_).
