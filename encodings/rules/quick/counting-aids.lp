% Counts in forms that the solver learns more from.

%@ rule running-counts
%! Large regions with told(Region,N) have N {member} cells. Running totals let the solver learn about parts of a region.
%@ helper
%@ input member: cells = black
%@ input told: relation 2
%@ clue regions: regions

% Regions of 30 cells need no such help, and from 400 on it would cost too much.
large(R,N,Size) :- told(R,N), N > 5, Size = #count { C : regions(C,R) }, Size > 30, Size/400 = 0, N < Size.

% The cell C extends the stretch S at the start of its region to T, which needs `Fewest` members for N to stay in reach.
extends((R,I-1),(R,I),C,N-Size+I,N) :- large(R,N,Size), regions(C,R), I = #count { A : regions(A,R), A <= C }.

% least(S,K): the stretch has K members or more.
least((R,0),0) :- large(R,_,_).
least(T,K)     :- extends(_,T,_,K,_), K > 0.
least(T,K)     :- least(S,K), extends(S,T,_,Fewest,_), K >= Fewest.
least(T,K+1)   :- least(S,K), extends(S,T,C,_,N), K <= N, member(C).

:- extends(_,T,_,_,N), least(T,N+1).
:- extends(S,_,C,Fewest,_), Fewest > 0, not member(C), not least(S,Fewest).

#show large/3.

%@ rule parity
%! Whether the number of {member} cells is odd.
%@ helper
%@ input member: cells = black

before(C,0)  :- first(C).
before(B,P)  :- next(A,B), up_to(A,P).
up_to(C,1-P) :- before(C,P), member(C).
up_to(C,P)   :- before(C,P), not member(C).
odd          :- last(C), up_to(C,1).

#show odd/0.

%@ rule small-groups
%! The connected groups of at most four {member} cells, by their shape.
%@ helper
%@ needs square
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
