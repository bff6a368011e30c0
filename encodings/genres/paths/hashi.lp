%! Join numbers by single or double bridges. A bridge runs along a row or a column, and passes no number.
%@ genre Hashi
%@ also Hashiwokakero, hashikake, Bridges
%@ text Connect all the circles into one network with bridges. A bridge is a straight line along a row or a column
%@ text from one circle to the next. Two circles share at most two bridges, and bridges never cross.
%@ text A number tells how many bridges end at its circle.
%@ source classic
%@ needs square
%@ clue numbers: numbers 0..8
%@ answer bridges: link numbers 1..2
%@ draw numbers: white-circle
%@ draw bridges: bridge
%@ draw board: bare

&spans(numbers).
{ bridges(A,B,1..2) } 1 :- span(A,B).

joined(A,B) :- bridges(A,B,_).

&bridge_counts.
&uncrossed_links(joined).
&one_network(numbers, joined).

%@ rule bridge-counts
%! A number tells how many bridges end at it.
%@ clue numbers: numbers 0..8
%@ answer bridges: link numbers 1..2

:- numbers(C,N), #sum { K,B : bridges(C,B,K); K,A : bridges(A,C,K) } != N.
