%! A clue lists the sums of the groups of digits in its line, in which no digit repeats.
%@ helper
%@ input digit: digits = digits
%@ clue top, left: sequences as sums

start(O,I)   :- sums(O), view(O,I,C), facing(O,_,Offset), digit(C), not digit(C-Offset).
limit(O,K+1) :- sums(O,K).

&tally(start, limit).

inside(O,K,C) :- sums(O,K,N), N != any, view(O,I,C), tally(O,I,K), not tally(O,I,K+1), digit(C).
summed(O,K,V) :- inside(O,K,C), digit(C,V).

:- sums(O,K), depth(O,N), not tally(O,N,K).
:- sums(O,K), depth(O,N), tally(O,N,K+1).
:- sums(O,K,N), N != any, #sum { V : summed(O,K,V) } != N.

#show inside/3.  #show summed/3.
