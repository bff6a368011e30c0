%@ rule turned-copies
%! Lays a copy of each group(S,C), moved, turned or mirrored, on cells of its room(S,C), which must be facts. The group
%! S is empty or holds the cell S. It exports copy(S,C).
%@ helper
%@ example room(S,C) :- numbers(S), cell(C).  &sized_parts(numbers).  &turned_copies(owns, room).  :- copy(S,C), owns(S,C).
%@ needs square
%@ input group: relation 2
%@ input room: relation 2

% The copy is made one move at a time, which grounds far smaller than all placements would.
{ swaps(S); flips(S); mirrors(S) } :- group(S,S).

offset(S,C/1000-S/1000,C\1000-S\1000) :- group(S,C).
swapped(S,Y,X)   :- offset(S,Y,X), not swaps(S).
swapped(S,X,Y)   :- offset(S,Y,X), swaps(S).
flipped(S,Y,X)   :- swapped(S,Y,X), not flips(S).
flipped(S,-Y,X)  :- swapped(S,Y,X), flips(S).
mirrored(S,Y,X)  :- flipped(S,Y,X), not mirrors(S).
mirrored(S,Y,-X) :- flipped(S,Y,X), mirrors(S).

% The row and the column on which S lands.
room_row(S,C/1000) :- room(S,C).
room_col(S,C\1000) :- room(S,C).
1 { row(S,Y) : room_row(S,Y) } 1 :- group(S,S).
1 { col(S,X) : room_col(S,X) } 1 :- group(S,S).

lowered(S,Y+Down,X)    :- mirrored(S,Down,X), row(S,Y), room_row(S,Y+Down).
copy(S,1000*Y+X+Right) :- lowered(S,Y,Right), col(S,X), room(S,1000*Y+X+Right).

:- mirrored(S,Down,_), row(S,Y), not room_row(S,Y+Down).
:- lowered(S,Y,Right), col(S,X), not room(S,1000*Y+X+Right).

#show copy/2.
