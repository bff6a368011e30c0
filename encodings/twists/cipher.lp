%! Letters stand for the numbers of the {printed} clues. Equal letters are equal numbers, and different letters are
%! different numbers. [No letter is more than {most}.]
%@ twist letters
%@ input printed: relation 3
%@ input site: relation 3
%@ input possible: relation 1
%@ param most: number = null
%@ draw most: none

% Strings come after all numbers.
letter(L) :- printed(_,_,L), L >= "".

1 { stands_for(L,N) : possible(N) } 1 :- letter(L).
:- possible(N), #count { L : stands_for(L,N) } > 1.

meant(K,I,N) :- printed(K,I,L), stands_for(L,N).
meant(K,I,N) :- printed(K,I,N), N < "".

&true_numbers(meant, printed, site).
#show meant/3.
