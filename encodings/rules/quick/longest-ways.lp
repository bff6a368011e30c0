%! It exports longest(C,N) for each cell without a given digit: its area of such cells has N of them.
%@ helper
%@ answer digits: digits

free(C)      :- cell(C), not given_digits(C,_).
area_of(C,C) :- free(C).
area_of(C,B) :- area_of(C,A), adj(A,B), free(B).
longest(C,N) :- free(C), N = #count { B : area_of(C,B) }.

#show longest/2.
