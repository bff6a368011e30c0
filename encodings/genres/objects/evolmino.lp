%! Place squares in some cells. A printed square is one, and a black cell has none.
%@ genre Evolmino
%@ text Draw squares in some white cells; some are printed already. Squares that share sides form a block. Each block
%@ text has exactly one square on an arrow, and each arrow passes two blocks or more. Along an arrow, every block is the
%@ text one before it, moved without turning or mirroring, with one more square.
%@ source classic
%@ needs square
%@ clue arrows: path marks
%@ clue printed: symbols square black
%@ answer squares: marks
%@ glyph hollow-square: square .6 width .06; chars "□"
%@ draw arrows: arrow-line
%@ draw printed: square=hollow-square black=block
%@ draw squares: none

{ squares(C) } :- cell(C).

:- printed(C,square), not squares(C).
:- printed(C,black), squares(C).

&reject("two arrows, or two steps of one, share the cell {C:cell}") :- arrows(P,I,C), arrows(Q,J,C), (P,I) < (Q,J).
&reject("an arrow jumps from {A:cell} to {B:cell}") :- arrows(P,I,A), arrows(P,I+1,B), not adj(A,B).

&blocks_on_arrows(squares).
&growing_blocks(squares).

#program picture.
&draw(hollow_square,C) :- squares(C), not printed(C).

%@ rule arrow-groups
%! It exports on_arrow(C), and owns(S,C): the {member} cell S on an arrow is C, or reaches it without passing another.
%@ helper
%@ input member: cells
%@ clue arrows: path marks

on_arrow(C) :- arrows(_,_,C).
owns(S,S)   :- on_arrow(S), member(S).
owns(S,B)   :- owns(S,A), adj(A,B), member(B), not on_arrow(B).

#show on_arrow/1.  #show owns/2.

%@ rule blocks-on-arrows
%! Each group of {member} cells has exactly one cell on an arrow, and each arrow has two such cells or more.
%@ input member: cells = squares
%@ clue arrows: path marks

&arrow_groups(member).

:- member(C), not owns(_,C).
:- owns(S,A), adj(A,B), on_arrow(B), member(B), B != S.
:- arrows(P), #count { C : arrows(P,_,C), member(C) } < 2.

%@ rule growing-blocks
%! Along an arrow, each group of {member} cells is the one before it, moved, with one more cell.
%@ needs square
%@ input member: cells = squares
%@ clue arrows: path marks

&arrow_groups(member).

% C lies in the last group before the cell T of an arrow.
before(T,C) :- arrows(P,I,S), arrows(P,I+1,T), owns(S,C).
before(T,C) :- arrows(P,I,S), arrows(P,I+1,T), before(S,C), not member(S).
grows(T)    :- before(T,_), member(T).

% The move is made in two steps, which keeps the grounding small.
1 { down(T,1-R..R-1) } 1   :- grows(T), rows(R).
1 { across(T,1-K..K-1) } 1 :- grows(T), cols(K).
lowered(T,C+1000*Y) :- before(T,C), down(T,Y), area(C+1000*Y).
moved(T,C+X)        :- lowered(T,C), across(T,X), area(C+X).

:- before(T,C), down(T,Y), not area(C+1000*Y).
:- lowered(T,C), across(T,X), not area(C+X).
:- moved(T,C), not owns(T,C).
:- grows(T), #count { C : owns(T,C), not moved(T,C) } != 1.
