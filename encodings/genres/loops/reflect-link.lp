%@ genre Reflect Link
%@ also reflect
%@ text Draw one loop through the centres of neighbouring cells, without branches. It crosses itself at each marked
%@ text crossing, going straight both times, and nowhere else. It visits every triangle and turns there, through the two
%@ text sides of the cell that the triangle leaves open. A number tells how many cells the two straight pieces from its
%@ text triangle cover, up to their next turns and with the triangle's cell.
%@ source puzz.link
%! The loop bounces off the long side of every triangle. A number counts the cells of the two straight pieces there.
%@ needs square
%@ clue triangles: symbols nw ne se sw
%@ clue numbers: numbers
%@ answer lines: lines
%@ draw triangles: half
%@ draw numbers: none
%@ glyph in-nw: value at -.22,-.2 size .34 pen white
%@ glyph in-ne: value at .22,-.2 size .34 pen white
%@ glyph in-se: value at .22,.24 size .34 pen white
%@ glyph in-sw: value at -.22,.24 size .34 pen white

&reject("the number at {C:cell} has no triangle") :- numbers(C), not triangles(C).

&self_crossing_loop.
&marked_crossings.
&segments(triangles).

open(nw,(s;e); ne,(s;w); se,(n;w); sw,(n;e)).

:- triangles(C,T), open(T,D), not arm(C,D,1,_).
:- triangles(C,T), arm(C,D,1,_), not open(T,D).
:- numbers(C,N), #count { B : arm(C,_,_,B) } != N-1.

#program picture.
place(nw,in_nw; ne,in_ne; se,in_se; sw,in_sw).
&draw(G,C,N)   :- numbers(C,N), triangles(C,T), place(T,G).
&draw(G,C,"?") :- numbers(C), not numbers(C,_), triangles(C,T), place(T,G).
