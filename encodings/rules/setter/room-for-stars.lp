%! The board can hold {count} stars in each row and column without any two touching.
%@ helper
%@ param count: number

#program setter.
&reject("the same number of stars in all rows and columns needs as many rows as columns") :- rows(R), cols(K), R != K.
&reject("{N} star(s) in each row need at least {Least} columns") :- count(N), Least = 4*N, cols(K), 1 < K, K < Least.
