%! The pattern {pattern} occurs nowhere, not turned or mirrored either (# is a {member} cell, x is not, and . is any).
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

#program shortcut.
is(C,black) :- pattern(_,_,black), member(C).
is(C,white) :- pattern(_,_,white), cell(C), not member(C).

% One to four told cells, the last repeated if need be, make a clause that grounds several times as fast.
% Without blocks, two corners tell where the box fits.
short(N) :- N = #count { Y,X : pattern(Y,X,_) }, (N+3)/4 = 1.
four(A,P,B,Q,C,R,D,S,Span) :- short(N), span(O,Span), wanted(O,A,P), wanted(O,B,Q), wanted(O,C,R), wanted(O,D,S),
                              A+(N+2)/4 <= B, B+(N+1)/4 <= C, C+N/4 <= D.
window(K+A,P,K+B,Q,K+C,R,K+D,S) :- four(A,P,B,Q,C,R,D,S,Span), cell(K), cell(K+Span).

:- window(A,P,B,Q,C,R,D,S), is(A,P), is(B,Q), is(C,R), is(D,S).
:- not short(_), span(O,Span), cell(K), cell(K+Span), is(K+D,Colour) : wanted(O,D,Colour).
