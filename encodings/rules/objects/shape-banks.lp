% Groups of cells whose shapes come from a list.

%@ rule bank-groups
%! The groups of {member} cells are the shapes of the bank, turned or mirrored at will. No shape is used more often than
%! it is listed. [Some may be left over.{spare}]
%@ input member: cells = black
%@ clue bank: list shapes
%@ param spare: flag = false

&as_parts(member).
&connected_shapes(bank).
&bank_kinds(bank).

copies(K,N) :- listed(K,_), N = #count { I : listed(K,I) }.

:- copies(K,N), #count { P : laid(P,K) } > N.
:- copies(K,N), #count { P : laid(P,K) } < N, not spare.

#program plain.
&laid_pieces(kind, parts(group)).

:- member(C), not shaped(C,_).

%@ rule connected-shapes
%! Each shape(I,Row,Col) is in one piece.
%@ helper
%@ input shape: relation 3

reached(I,Y,X) :- shape(I,Y,X), (Y,X) <= (V,U) : shape(I,V,U).
reached(I,V,U) :- reached(I,Y,X), shape(I,V,U), |Y-V| + |X-U| = 1.

&reject("shape {I} is not in one piece") :- shape(I,Y,X), not reached(I,Y,X).

%@ rule solid-shapes
%! No shape(I,Row,Col) meets itself at a corner alone. So wherever that happens on the board, two shapes meet.
%@ helper
%@ input shape: relation 3

&reject("shape {I} touches itself at a corner, which this genre does not support") :-
    shape(I,Y,X), Side = (1;-1), shape(I,Y+1,X+Side), not shape(I,Y,X+Side), not shape(I,Y+1,X).

%@ rule no-corner-contact
%! Two {member} cells touch at a corner only if a third shares an edge with both.
%@ needs square
%@ input member: cells = black

:- member(A), slant(A,(se;sw),B), member(B), not member(A+1000), not member(B-1000).
