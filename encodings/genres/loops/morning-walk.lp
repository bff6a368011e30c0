%@ genre Morning Walk
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It falls into stretches
%@ text of white cells and stretches of tinted cells, and two stretches that follow each other never have equally many
%@ text cells. It passes every number, which tells how many cells its white stretch has.
%@ source puzz.link
%! A white and a tinted stretch that follow each other on the loop differ in length.
%@ needs square
%@ clue tinted: marks
%@ clue numbers: numbers 1..
%@ answer lines: lines
%@ draw tinted: yellow

&loop_through(numbers).
&walk_lengths(tinted).

joined(A,B; B,A) :- lines(A,B).
change(A,B; B,A) :- joined(A,B), tinted(A), not tinted(B).
onward(A,B)      :- joined(A,B), not change(A,B).

% run(A,B,K): the loop steps from A to B, which is the Kth cell of its stretch. length(C,K) holds at both of its ends.
run(A,B,1)   :- change(A,B).
run(B,C,K+1) :- run(A,B,K), onward(B,C), C != A, longest(N), K < N.
length(B,K)  :- run(A,B,K), change(B,C), C != A.

:- change(A,B), length(A,K), length(B,K).

#program plain.
% Of two stretches that are equally long, each has at most half of the cells.
longest(N/2) :- cells(N).
