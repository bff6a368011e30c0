%@ genre Fire Walk
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The tinted cells are
%@ text fire, and it turns in each of them that it visits: mark the diagonal that it bounces off. It may visit a fire
%@ text cell twice, on both sides of that diagonal, if the diagonal lies inside the loop. It passes every number, which
%@ text tells how many white cells it passes in a row there.
%@ source puzz.link
%! Draw one loop without branches or crossings. In each fire cell that it visits, it turns at a marked diagonal. It
%! visits a cell twice only if that is fire and its centre lies inside the loop.
%@ needs square
%@ clue fire: marks
%@ answer lines: lines
%@ answer bounces: symbols slash backslash
%@ key layers lines
%@ draw fire: red
%@ draw bounces: slash=short-slash backslash=short-backslash
%@ glyph short-slash: line -.3,.3 .3,-.3 width .06 pen black; chars "╱"
%@ glyph short-backslash: line -.3,-.3 .3,.3 width .06 pen black; chars "╲"

&crossing_loops.
&walk_lengths(fire).

1 { bounces(C,(slash;backslash)) } 1 :- fire(C), lines(C).

turns(slash,(n,w; w,n; s,e; e,s)).
turns(backslash,(n,e; e,n; s,w; w,s)).

:- bounces(C,S), turns(S,(D,E)), exit(C,D), not exit(C,E).
:- crossing(C), not fire(C).

% The loop's steps are the nodes, since a cell may hold two parts of it.
node((A,B),A)  :- lines(A,B).
leads(C,D,(A,B)) :- leaving(C,D,A,B), lines(A,B).
joins(X,Y)     :- leads(C,D,X), leads(C,E,Y), D < E, not fire(C).
joins(X,Y)     :- leads(C,D,X), leads(C,E,Y), D < E, bounces(C,S), turns(S,(D,E)).
&connected_nodes(node, joins).

% inside(C): the top left corner of C lies inside the loop. A backslash ends there, and a slash does not.
inside(B) :- step(A,e,B), inside(A), not exit(A,n).
inside(B) :- step(A,e,B), not inside(A), exit(A,n).

:- crossing(C), bounces(C,slash), inside(C).
:- crossing(C), bounces(C,backslash), not inside(C).
