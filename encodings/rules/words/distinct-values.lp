%! Different symbols stand for different numbers.
%@ input values: values

number(N) :- values(_,N).

:- number(N), #count { S : values(S,N) } > 1.
