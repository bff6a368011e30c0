%! Neighbours on any board. edge(A,B) lists each pair once, with A < B.

adj(A,B) :- edge(A,B).
adj(B,A) :- edge(A,B).

% link(C,A,B): the edge (A,B) has C at one end.
link(A,A,B) :- edge(A,B).
link(B,A,B) :- edge(A,B).

% Cells that share an edge or a corner.
touch(A,B) :- contact(A,B).
touch(B,A) :- contact(A,B).

#show edge/2.  #show adj/2.  #show link/3.  #show contact/2.  #show touch/2.  #show rim/1.
#show circling/3.  #show triple/3.  #show triangle/3.
