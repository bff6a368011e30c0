%! Each row and each column has exactly {count} {member} cell(s).
%@ input member: cells = black
%@ param count: number

:- line(L), count(N), #count { C : line(L,C), member(C) } != N.
