%! The numbers beside a row or column are the lengths of its runs of {member} cells, in order.
%@ input member: cells = black
%@ clue sides: sequences
%@ setter bottom, right: none

#program plain.
&line_runs(member, sides).

% K runs have ended before the Ith position seen from O.
ended(O,1,0)     :- sides(O).
ended(O,I+1,K)   :- ended(O,I,K), depth(O,N), I <= N, not run(O,I).
ended(O,I+1,K+1) :- ended(O,I,K), run(O,I).

:- sides(O,Runs), depth(O,N), not ended(O,N+1,Runs).
:- sides(O,K,N), N != any, ended(O,I,K-1), run(O,I), not run(O,I,N).

#program shortcut.
&sliding_runs(member, sides).
