%! Each row and each column holds every digit from 1 to the length of a row once.
%@ answer digits: digits

&reject("the board must have as many rows as columns") :- rows(R), cols(K), R != K.

1 { digits(C,1..N) } 1 :- cell(C), cols(N).

:- line(L), cols(N), V = 1..N, #count { C : line(L,C), digits(C,V) } != 1.
