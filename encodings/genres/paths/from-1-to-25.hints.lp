%@ size 5x5
%@ setter arrows: keep
%@ setter digits: given

#program redundant.
:- cells(N), I = 1..N-1, not exceeded(I).
&number_steps(move(aims)).
