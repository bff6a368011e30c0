% A diagonal in each cell: `up` rises to the right, and `down` falls.

%@ rule slanting
%! Draw one of the two diagonals in every cell.
%@ helper
%@ answer diagonals: symbols up down
%@ draw diagonals: up=slash down=backslash

1 { diagonals(C,up); diagonals(C,down) } 1 :- cell(C).

%@ rule diagonal-ends
%! It exports stroke(C,P,Q), both ways round: the diagonal of the cell C joins the vertices P and Q.
%@ helper
%@ example &diagonal_ends.  :- corner(K), not stroke(_,K,_).
%@ answer diagonals: symbols up down

ends(up,ne,sw; up,sw,ne; down,nw,se; down,se,nw).
stroke(C,P,Q) :- diagonals(C,Slope), ends(Slope,U,V), vertex(C,U,P), vertex(C,V,Q).

#show stroke/3.

%@ rule diagonal-counts
%! A number on a vertex tells how many diagonals end there.
%@ clue numbers: vertex numbers 0..4
%@ answer diagonals: symbols up down
%@ draw numbers: small-circle

&diagonal_ends.

:- numbers(P,N), #count { C : stroke(C,P,_) } != N.
