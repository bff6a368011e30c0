%! The eight ways to turn and mirror each drawing(S,Row,Col,Mark).
%@ helper
%@ needs square
%@ input drawing: relation 4

% Images 0 to 3 are the quarter turns, and 4 to 7 those of the mirror image.
turned(S,0,Y,X,M)    :- drawing(S,Y,X,M).
turned(S,4,Y,-X,M)   :- drawing(S,Y,X,M).
turned(S,T+1,X,-Y,M) :- turned(S,T,Y,X,M), T\4 < 3.

spot(S,T,1000*Y+X) :- turned(S,T,Y,X,_).
origin(S,T,First)  :- spot(S,T,First), First <= D : spot(S,T,D).

% With its first cell in reading order on A, image T of S has the mark M on A+D.
image(S,T,1000*Y+X-First,M) :- turned(S,T,Y,X,M), origin(S,T,First).

#show image/4.
