%! Replace each symbol by a digit from 0 to 9.
%@ clue equations: equations
%@ answer values: values

symbol(S) :- equations(_,_,_,S).

1 { values(S,0..9) } 1 :- symbol(S).
