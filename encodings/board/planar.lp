%! What only a flat board has: an extent, and places inside it.
%@ needs planar

% The first and last row and column. The driver supplies it for the whole board, so other board files can always read it.
box(T,L,B,R) :- T = #min { C/1000 : area(C) }, L = #min { C\1000 : area(C) },
                B = #max { C/1000 : area(C) }, R = #max { C\1000 : area(C) }, T < #sup.

% Row and column, counted from 1 inside the board or sub-grid.
at(C,C/1000-T+1,C\1000-L+1) :- cell(C), box(T,L,_,_).

#show box/4.  #show at/3.
