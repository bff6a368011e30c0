% What lines do in each cell, and how far they run straight. They may end, branch, cross or leave the board.

%@ rule exits
%! It exports exit(C,D): a line leaves C in direction D, and the shapes tip(C), straight(C), turn(C), tee(C) and
%! crossing(C), of which a cell on a line has one.
%@ helper
%@ example &exits.  :- circles(C), not turn(C).
%@ input lines: relation 2

&exit_shapes(exit).

#show exit/2.  #show tip/1.  #show straight/1.  #show turn/1.  #show tee/1.  #show crossing/1.

#program plain.
exit(C,D) :- leaving(C,D,A,B), lines(A,B).

%@ rule fence-exits
%! It exports what `exits` does, for the posts of a fence.
%@ helper
%@ example &fence_exits.  :- tee(P).
%@ input fence: relation 2

exit(P,D) :- post_leaving(P,D,A,B), fence(A,B).
&exit_shapes(exit).

#show exit/2.  #show tip/1.  #show straight/1.  #show turn/1.  #show tee/1.  #show crossing/1.

%@ rule exit-shapes
%! The shape that the exits of a place make.
%@ helper
%@ input exit: relation 2

% Four directions in clockwise order.
compass(A,B,C,D) :- clockwise(A,B), clockwise(B,C), clockwise(C,D).

tip(X)      :- compass(A,B,C,D), exit(X,A), not exit(X,B), not exit(X,C), not exit(X,D).
straight(X) :- compass(A,B,C,D), A < C, exit(X,A), not exit(X,B), exit(X,C), not exit(X,D).
turn(X)     :- compass(A,B,C,D), exit(X,A), exit(X,B), not exit(X,C), not exit(X,D).
tee(X)      :- compass(A,B,C,D), exit(X,A), exit(X,B), exit(X,C), not exit(X,D).
crossing(X) :- exit(X,n), exit(X,e), exit(X,s), exit(X,w).

#show tip/1.  #show straight/1.  #show turn/1.  #show tee/1.  #show crossing/1.

%@ rule segments
%! How far lines run straight from each {origins} cell C. It exports arm(C,D,K,B): the line gets to B with its Kth step in
%! direction D; arm_length(C,D,N), which may be 0; and segment(C,Axis,N): its two arms `across`, or `down`, have N > 0
%! steps together. uneven(C) says that two of its arms differ in length.
%@ helper
%@ example &segments(numbers).  :- numbers(C,N), segment(C,_,M), M != N.
%@ needs square
%@ input origins: cells = numbers
%@ input lines: relation 2

&exits(lines).

arm(C,D,1,B)   :- origins(C), exit(C,D), step(C,D,B).
arm(C,D,K+1,B) :- arm(C,D,K,A), exit(A,D), step(A,D,B).

reaches(C,D,0)    :- origins(C), opposite(D,_).
reaches(C,D,K)    :- arm(C,D,K,_).
arm_length(C,D,N) :- reaches(C,D,N), not reaches(C,D,N+1).

segment(C,across,M+N) :- arm_length(C,w,M), arm_length(C,e,N), M+N > 0.
segment(C,down,M+N)   :- arm_length(C,n,M), arm_length(C,s,N), M+N > 0.

uneven(C) :- reaches(C,D,K), K > 1, exit(C,E), not reaches(C,E,K).

#show arm/4.  #show arm_length/3.  #show segment/3.  #show uneven/1.

%@ rule flows
%! Gives each line, which may cross but not branch, one of its two directions; they are no part of the answer. It exports
%! flow(A,B): it steps from A to B, and leaves(C,D) and arrives(C,D), where D is the direction in which it moves.
%@ helper
%@ example &flows.  :- arrows(C,D), not leaves(C,D).
%@ input lines: relation 2

&exits(lines).

{ flow(A,B) } :- lines(A,B).
flow(B,A)     :- lines(A,B), not flow(A,B).

beside(C,D,B) :- leaving(C,D,C,B).
beside(C,D,A) :- leaving(C,D,A,C).
leaves(C,D)   :- beside(C,D,B), flow(C,B).
arrives(C,D)  :- beside(C,E,A), flow(A,C), opposite(D,E).

:- leaves(C,D), leaves(C,E), D < E, not crossing(C).
:- arrives(C,D), arrives(C,E), D < E, not crossing(C).
:- crossing(C), leaves(C,D), not arrives(C,D).
:- crossing(C), arrives(C,D), not leaves(C,D).

#show flow/2.  #show leaves/2.  #show arrives/2.
