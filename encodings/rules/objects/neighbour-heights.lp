%! A digit is {alone} if no other digit shares an edge with it, and changes by {change} for each that does.
%@ param alone: number
%@ param change: number ..
%@ answer digits: digits

% crowd(C,K): at least K neighbours of C have a digit.
crowd(C,K)   :- cell(C), K = 0..6, #count { B : adj(C,B), digits(B) } >= K.
height(C,V)  :- crowd(C,K), not crowd(C,K+1), alone(Alone), change(Change), V = Alone+K*Change.

:- digits(C,V), not height(C,V).

#program redundant.
:- digits(C), height(C,V), not digits(C,V).
:- cell(C), #count { V : digits(C,V) } > 1.
