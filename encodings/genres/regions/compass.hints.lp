%@ size 8x8
%@ setter compasses: keep 18%
%@ setter north, east, south, west: 0..8

#program shortcut.
far(S,C)    :- north(S,N), cell(C), S/1000 - C/1000 > N.
far(S,C)    :- east(S,N),  cell(C), C\1000 - S\1000 > N.
far(S,C)    :- south(S,N), cell(C), C/1000 - S/1000 > N.
far(S,C)    :- west(S,N),  cell(C), S\1000 - C\1000 > N.
claims(S,B) :- claims(S,A), adj(A,B), not compasses(B), not far(S,B).

#program setter.
:- compasses(S), #count { C : owns(S,C) } < 4.
