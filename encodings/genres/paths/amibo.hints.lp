%@ size 7x7
%@ setter blocks: none
%@ setter numbers: 2..5 22% keep

#program redundant.
:- has(C,D), #count { N : length(C,D,N) } != 1.
:- onward(A,D,B), length(A,D,N), not length(B,D,N).
