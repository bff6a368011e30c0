% Lines of sight.

%@ rule sight-counts
%! A number tells how many cells can be seen from it along its row and column, itself included.
%! The view ends before the first {wall} cell.
%@ needs square
%@ input wall: cells = black
%@ clue numbers: numbers

% sees(C,D,K): from the number at C, the first K cells in direction D are in view.
sees(C,D,1)   :- numbers(C), step(C,D,B), not wall(B).
sees(C,D,K+1) :- sees(C,D,K), looks(C,K+1), direction(D,Offset), B = C+(K+1)*Offset, cell(B), not wall(B).

:- numbers(C,N), #count { D,K : sees(C,D,K) } != N-1.

#program plain.
looks(C,2..Rows+Cols) :- cell(C), rows(Rows), cols(Cols).

%@ rule pointer-counts
%! An arrow's number tells how many {member} cells lie in its direction, up to the edge of the board.
%@ needs square
%@ input member: cells = black
%@ clue arrows: pointers

#program plain.
ray(C,D,C+Offset) :- arrows(C,D,_), direction(D,Offset), area(C+Offset).
ray(C,D,A+Offset) :- ray(C,D,A), direction(D,Offset), area(A+Offset).

:- arrows(C,D,N), #count { A : ray(C,D,A), member(A) } != N.

%@ rule open-pointers
%! An arrow's number tells how many {member} cells lie in its direction, unless its own cell is one.
%@ helper
%@ example &open_pointers(black).
%@ needs square
%@ input member: cells = black
%@ clue arrows: pointers

origin(C,D) :- arrows(C,D,_).
&rays_from(origin).

:- arrows(C,D,N), not member(C), #count { B : ray(C,D,B), member(B) } != N.

%@ rule out-of-sight
%! Two {member} cells in one row or column have a block between them.
%@ needs square
%@ input member: cells = lamps

&corridors.

:- corridor(F,Offset,F), #count { C : corridor(F,Offset,C), member(C) } > 1.

%@ rule corridors
%! corridor(First,Offset,C): C lies in the straight run of cells that starts at First and ends at a block or the edge.
%@ helper
%@ example &corridors.  :- corridor(F,Offset,F), not black(F).
%@ needs square

corridor(C,Offset,C)        :- cell(C), Offset = (1;1000), not cell(C-Offset).
corridor(F,Offset,C+Offset) :- corridor(F,Offset,C), cell(C+Offset).

#show corridor/3.
