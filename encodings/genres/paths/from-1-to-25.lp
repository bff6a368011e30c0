%@ genre From 1 to 25
%@ source LM 2017, round 4
%@ reading An arrow points any distance, and only the last number may stand on a cell without one.

&numbering.
&arrow_order.

%@ rule arrow-order
%! Each number but the last stands on an arrow that points to the next number, at any distance.
%@ needs square
%@ input digits: digits
%@ clue arrows: symbols n ne e se s sw w nw
%@ draw arrows: arrow

heading(n,-1000).  heading(ne,-999).  heading(e,1).   heading(se,1001).
heading(s,1000).   heading(sw,999).   heading(w,-1).  heading(nw,-1001).

ray(C,Step,C)      :- arrows(C,Way), heading(Way,Step).
ray(C,Step,X+Step) :- ray(C,Step,X), area(X+Step).
aims(C,X)          :- ray(C,_,X), X != C.

:- digits(C,I), cells(N), I < N, not digits(X,I+1) : aims(C,X).

#show aims/2.
