%! The runs of {member} cells in the lines that have a clue.
%@ helper
%@ input member: cells = black
%@ input clued: relation 1

on(O,I) :- clued(O), view(O,I,C), member(C).

upto(O,I,1)     :- on(O,I), not on(O,I-1).
upto(O,I+1,N+1) :- upto(O,I,N), on(O,I+1).

% A run of length N ends at the Ith position seen from O.
run(O,I)   :- on(O,I), not on(O,I+1).
run(O,I,N) :- upto(O,I,N), not on(O,I+1).

#show run/2.  #show run/3.
