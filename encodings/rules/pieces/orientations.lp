%! The different ways to turn and mirror each shape(S,Row,Col), which must be facts.
%@ helper
%@ input shape: relation 3

drawing(S,Y,X,filled) :- shape(S,Y,X).
&images(drawing).

repeats(S,T) :- image(S,T,0,_), U = 0..T-1, image(S,U,D,filled) : image(S,T,D,_).

% With its first cell in reading order on A, the form F = (S,T) covers A+D for each form(F,D).
form((S,T),D) :- image(S,T,D,_), not repeats(S,T).

#show form/2.
