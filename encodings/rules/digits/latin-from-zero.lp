%! Each row and each column holds every digit from 0 to one less than the length of a row once.
%@ answer digits: digits

value(0..N-1) :- cols(N).

&once_per_line(value).
