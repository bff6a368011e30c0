%! A number on a corner tells how many times the loop winds around it, in either sense.
%@ clue corners: corners
%@ input flow: relation 2

% The steps that cross the grid line west of the corner: 1 for a step down, -1 for a step up.
crosses(K,C,1)  :- corners(K,_), C = K-K\1000+1..K, flow(C,C+1000).
crosses(K,C,-1) :- corners(K,_), C = K-K\1000+1..K, flow(C+1000,C).

:- corners(K,N), not #sum { S,C : crosses(K,C,S) } = N, not #sum { S,C : crosses(K,C,S) } = -N.
