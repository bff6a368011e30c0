%@ genre From 1 to 25
%@ text Number the cells from 1 upward, using each number once. The arrow in a cell points to the next number, which may
%@ text be any distance away. Only the last number may stand in a cell without an arrow.
%@ source LM 2017, round 4
%@ reading An arrow points any distance, and only the last number may stand on a cell without one.

&numbering.
&arrow_order.

%@ rule arrow-order
%! Each number but the greatest stands on an arrow that points, at any distance, to a cell with the number that is one
%! more.
%@ needs square
%@ input digits: digits
%@ clue arrows: symbols n ne e se s sw w nw
%@ draw arrows: arrow

&rays_from(arrows).
aims(C,X) :- ray(C,_,X).

used(I)     :- digits(_,I).
exceeded(I) :- used(I), used(J), I < J.
:- digits(C,I), exceeded(I), not digits(X,I+1) : aims(C,X).

#show aims/2.  #show exceeded/1.
