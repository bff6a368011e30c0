%! The different ways to turn and mirror each shape(S,Row,Col), which must be facts.
%@ helper
%@ needs square
%@ input shape: relation 3

% Images 0 to 3 are the quarter turns, and 4 to 7 those of the mirror image.
image(S,0,Y,X)    :- shape(S,Y,X).
image(S,4,Y,-X)   :- shape(S,Y,X).
image(S,T+1,X,-Y) :- image(S,T,Y,X), T\4 < 3.

origin(S,T,First)          :- shape(S,_,_), T = 0..7, First = #min { 1000*Y+X : image(S,T,Y,X) }.
offset(S,T,1000*Y+X-First) :- image(S,T,Y,X), origin(S,T,First).
repeats(S,T)               :- origin(S,T,_), U = 0..T-1, offset(S,U,D) : offset(S,T,D).

% With its first cell in reading order on A, the form F = (S,T) covers A+D for each form(F,D).
form((S,T),D) :- offset(S,T,D), not repeats(S,T).

#show form/2.
