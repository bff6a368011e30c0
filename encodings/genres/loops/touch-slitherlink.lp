%@ genre Touch Slitherlink
%@ also tslither
%@ text Draw one loop along the sides of the cells. It neither touches nor crosses itself. A number tells how many
%@ text separate times the loop touches its cell, at a corner or along one or more sides.
%@ source puzz.link
%! A number tells how many separate times the loop touches its cell.
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer fence: fence
%@ draw board: dots

&fences.
&one_line(track).

% Going clockwise, a touch starts at a corner that the loop does not reach along the cell. Or the loop is the outline.
before(nw,w; ne,n; se,e; sw,s).
along(C,D)    :- numbers(C,_), side(C,D,P,Q), fence(P,Q).
touch(C,K)    :- numbers(C,_), vertex(C,K,P), fence(P), before(K,D), not along(C,D).
touch(C,all)  :- numbers(C,_), along(C,D) : opposite(D,_).

:- numbers(C,N), #count { K : touch(C,K) } != N.
