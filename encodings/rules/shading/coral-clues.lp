%! The numbers beside a row or column are the lengths of its runs of {member} cells, in any order.
%@ input member: cells = black
%@ clue top-runs, left-runs: sequences as lengths

&line_runs(member, lengths).
&unordered_lengths(run, lengths).

#program redundant.
:- lengths(O), not lengths(O,_,any), #sum { 1,C : view(O,_,C), member(C); -N,I,told : lengths(O,I,N), N != any } != 0.
