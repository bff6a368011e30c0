%! Each row and each column holds every digit from 1 to the length of a row once.
%@ answer digits: digits

value(1..N) :- cols(N).

&once_per_line(value).
