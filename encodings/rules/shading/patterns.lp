% Shading, and small patterns that it avoids.

%@ rule shading
%! Shade some cells black; the others are white.
%@ answer black: marks

{ black(C) } :- cell(C).

%@ rule no-adjacent
%! No two {member} cells share an edge.
%@ input member: cells = black

:- edge(A,B), member(A), member(B).

%@ rule no-touch
%! No two {member} cells touch, not even at a corner.
%@ input member: cells = black

:- contact(A,B), member(A), member(B).

%@ rule no-2x2
%! No 2×2 square consists of {member} cells alone.
%@ input member: cells = black

:- square(A,B,C,D), member(A), member(B), member(C), member(D).

%@ rule in-pairs
%! Each {member} cell shares an edge with exactly one other.
%@ input member: cells = black

#program plain.
:- member(C), not member(A) : adj(C,A).
:- adj(C,A), adj(C,B), A < B, member(C), member(A), member(B).

%@ rule forbidden-pattern
%! The pattern {pattern} occurs nowhere, not turned or mirrored either (# is a {member} cell, x is not, and . is any).
%@ text The pattern that is shown under the board occurs nowhere, not turned or mirrored either. Its dark cells stand
%@ text for {member} cells, its crosses for the others, and its blanks for any cell.
%@ input member: cells = black
%@ param pattern: pattern
%@ needs square

% An orientation O mirrors the rows or not, mirrors the columns or not, and then transposes or not.
% It wants colours at offsets from its top left corner, and its span leads to the opposite corner.
span((U,V,Down),(H-1)*Down+(W-1)*(1000/Down)) :- pattern(H,W), U = 0..1, V = 0..1, Down = (1;1000).
wanted((U,V,Down),|U*(H-1)-Y|*Down+|V*(W-1)-X|*(1000/Down),Colour) :-
    span((U,V,Down),_), pattern(H,W), pattern(Y,X,Colour).

#program plain.
fits(O,K) :- span(O,S), cell(K), cell(K+1000*Y+X) : Y = 0..S/1000, X = 0..S\1000.

:- fits(O,K), member(C) : wanted(O,D,black), C = K+D; not member(C) : wanted(O,D,white), C = K+D.
