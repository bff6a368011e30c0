%! Two equal digits in a row or column have at least as many cells between them as the digit says.
%@ input digit: digits = digits
%@ needs square

:- digit(A,V), B = A+1..A+V, digit(B,V), B/1000 = A/1000.
:- digit(A,V), K = 1..V, digit(A+1000*K,V).
