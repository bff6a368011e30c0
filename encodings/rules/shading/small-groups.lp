%! The connected groups of at most four {member} cells, by their shape.
%@ helper
%@ input member: cells = black

% Smaller shapes are written like tetrominoes, with the first cell repeated.
&tetromino_forms(form(tetromino)).
form(Shape,(B,C,D)) :- tetromino(Shape,B,C,D).
form(single,(0,0,0)).  form(pair,(0,0,1;0,0,1000)).  form(bar,(0,1,2;0,1000,2000)).
form(bend,(0,1,1000;0,1,1001;0,999,1000;0,1000,1001)).

inside((B,C,D),(0;B;C;D)) :- form(_,(B,C,D)).
beside(F,D+Offset)        :- inside(F,D), direction(_,Offset), not inside(F,D+Offset).

spot(Shape,(B,C,D),A,A+B,A+C,A+D) :- form(Shape,(B,C,D)), cell(A).

placed(Shape,F,A) :- spot(Shape,F,A,B,C,D), member(A), member(B), member(C), member(D),
                     not member(N) : beside(F,E), N = A+E.
small(A+D)        :- placed(Shape,F,A), inside(F,D).

#show placed/3.  #show small/1.
