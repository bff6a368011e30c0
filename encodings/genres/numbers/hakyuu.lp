%@ genre Hakyuu
%@ also Ripple Effect, ripple, Hakyu Koka
%@ text Fill each region with the digits from 1 to its number of cells. Two equal digits in a row or column have at
%@ text least as many cells between them as the digit says.
%@ source LM 2017, round 6
%@ reading A cell in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&region_digits.
&ripple(digits).

%@ rule ripple
%! Two equal digits in a row or column have at least as many cells between them as the digit says.
%@ input digit: digits = digits
%@ needs square

% A table of offsets keeps the grounding linear in the cells.
used(V)            :- digit(_,V).
too_near(V,K)      :- used(V), cols(N), K = 1..N-1, K <= V.
too_near(V,1000*K) :- used(V), rows(N), K = 1..N-1, K <= V.

:- too_near(V,Offset), digit(A,V), digit(B,V), B = A+Offset.
