% Straight links between cells, along a row or a column.

%@ rule spans
%! It exports span(A,B): B is the next {ends} cell to the right of A, or below it, with no block between them.
%@ helper
%@ example &spans(numbers).  { bridges(A,B) } :- span(A,B).
%@ needs square
%@ input ends: cells = numbers

reach(A,D,B) :- ends(A), D = (e;s), step(A,D,B).
reach(A,D,C) :- reach(A,D,B), not ends(B), step(B,D,C).
span(A,B)    :- reach(A,_,B), ends(B).

#show span/2.

%@ rule uncrossed-links
%! Lines between the ends do not cross.
%@ needs square
%@ input links: relation 2

across(A+1..B-1) :- links(A,B), A/1000 = B/1000.
down(A+1000*K)   :- links(A,B), A\1000 = B\1000, K = 1..(B-A)/1000-1.

:- across(C), down(C).

%@ rule one-network
%! The lines join all their possible ends into one network.
%@ input ends: cells = numbers
%@ input links: relation 2

&connected_by(ends, links).
