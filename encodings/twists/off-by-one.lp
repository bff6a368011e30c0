%! Every number among the {printed} clues is wrong: it is one more or one less than the true number.
%@ twist numbers
%@ input printed: relation 3
%@ input site: relation 3

1 { meant(K,I,N-1); meant(K,I,N+1) } 1 :- printed(K,I,N).

&true_numbers(meant, printed, site).
#show meant/3.
