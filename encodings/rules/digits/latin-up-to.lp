%! Each row and each column holds every digit from 1 to {max} once; its other cells stay empty.
%@ param max: number 1..
%@ answer digits: digits

value(1..M) :- max(M), cols(N), M <= N.

&once_per_line(value).

:- max(M), cols(N), M > N.
