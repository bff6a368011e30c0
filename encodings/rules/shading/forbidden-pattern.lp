%! The pattern {pattern} occurs nowhere, not turned or mirrored either (# is a {member} cell, x is not, and . is any).
%@ input member: cells = black
%@ param pattern: pattern

% An orientation mirrors the rows or not, mirrors the columns or not, and then transposes or not.
% It wants the Ith told cell at an offset from its top left corner, and its span leads to the opposite corner.
turn(0..1,0..1,1000,1).  turn(0..1,0..1,1,1000).
told(I,Y,X,Colour) :- pattern(Y,X,Colour), I = #count { V,U : pattern(V,U,_), (V,U) <= (Y,X) }.
wanted((U,V,Down),I,|U*(H-1)-Y|*Down+|V*(W-1)-X|*Right,Colour) :- turn(U,V,Down,Right), pattern(H,W), told(I,Y,X,Colour).
span((U,V,Down),(H-1)*Down+(W-1)*Right)                        :- turn(U,V,Down,Right), pattern(H,W).

repeated(O) :- span(O,S), span(P,S), P < O, wanted(P,_,D,Colour) : wanted(O,_,D,Colour).

#program plain.
fits(O,K) :- span(O,S), not repeated(O), cell(K), cell(K+1000*Y+X) : Y = 0..S/1000, X = 0..S\1000.

:- fits(O,K), member(C) : wanted(O,_,D,black), C = K+D; not member(C) : wanted(O,_,D,white), C = K+D.

#program shortcut.
% Without blocks, two corners tell where the box fits.
fits(O,K) :- span(O,S), not repeated(O), cell(K), cell(K+S).

% Up to four told cells, the last repeated if need be, make a clause that grounds several times as fast.
short(N) :- told(N,_,_,_), not told(N+1,_,_,_), N <= 4.
four(O,I,D,Colour) :- short(N), wanted(O,J,D,Colour), I = J..4, (I-J)*(N-J) = 0.
is(C,black) :- member(C), pattern(_,_,black).
is(C,white) :- cell(C), not member(C), pattern(_,_,white).
window(K+A,P,K+B,Q,K+C,R,K+D,S) :- four(O,1,A,P), four(O,2,B,Q), four(O,3,C,R), four(O,4,D,S), fits(O,K).

:- window(A,P,B,Q,C,R,D,S), is(A,P), is(B,Q), is(C,R), is(D,S).
:- not short(_), fits(O,K), is(K+D,Colour) : wanted(O,_,D,Colour).
