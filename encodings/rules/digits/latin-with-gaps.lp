%! Each row and each column has {gaps} empty cell(s), and holds the digits from 1 upward once each in its other cells.
%@ param gaps: number
%@ answer digits: digits

value(1..N-G) :- cols(N), gaps(G).

&once_per_line(value).

:- cols(N), gaps(G), G > N.
