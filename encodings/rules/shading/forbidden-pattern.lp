%! The pattern {pattern} occurs nowhere, not turned or mirrored either (# is a {member} cell, x is not, and . is any).
%@ input member: cells = black
%@ param pattern: pattern

% An orientation mirrors the rows or not, mirrors the columns or not, and then transposes or not.
mirrored((U,V),|U*(H-1)-Y|,|V*(W-1)-X|,Colour) :- pattern(H,W), pattern(Y,X,Colour), U = 0..1, V = 0..1.
wanted((0,M),1000*Y+X,Colour) :- mirrored(M,Y,X,Colour).
wanted((1,M),1000*X+Y,Colour) :- mirrored(M,Y,X,Colour).
extent((0,(0..1,0..1)),H,W)   :- pattern(H,W).
extent((1,(0..1,0..1)),W,H)   :- pattern(H,W).

repeated(O) :- extent(O,H,W), extent(P,H,W), P < O, wanted(P,D,Colour) : wanted(O,D,Colour).
offset(O,1000*Y+X) :- extent(O,H,W), not repeated(O), Y = 0..H-1, X = 0..W-1.
fits(O,K)   :- offset(O,0), cell(K), cell(K+D) : offset(O,D).

:- fits(O,K), member(C) : wanted(O,D,black), C = K+D; not member(C) : wanted(O,D,white), C = K+D.
