%! Divide the board into parts, one for each number. Three or four borders meet at the dots, and nowhere else.
%@ genre Border Block
%@ also bdblock
%@ text Divide the board into connected parts, one for each different number. A part holds all cells with its number,
%@ text and no other number. The dots mark all the points where three or four borders meet; the outline of the board
%@ text counts as a border.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ clue dots: vertex marks
%@ answer parts: parts
%@ draw dots: dot

% A part belongs to the first cell with its number, or if it has only question marks, to the first of those.
upto(C,N)   :- numbers(C,N).
upto(B,N)   :- upto(A,N), next(A,B).
repeats(B)  :- upto(A,N), next(A,B), numbers(B,N).
claims(S,C) :- numbers(S), not repeats(S), cell(C), not numbers(C,_).
claims(S,C) :- numbers(S,N), not repeats(S), numbers(C,N).
&claimed_parts(claims).
:- owns(S,C), not numbers(S,_), numbers(C), C < S.

&vertex_borders.
outline(K,D) :- post_leaving(K,D,P,Q), separates(P,Q,A,B), not edge(A,B).
fork(K)      :- post(K), #count { D : border(K,D); D : outline(K,D) } >= 3.

:- dots(K), not fork(K).
:- fork(K), not dots(K).
