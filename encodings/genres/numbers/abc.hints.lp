#program redundant.
% There are as many numbers as letters, so each is used.
:- number(N), not values(_,N).

#program setter.
&sum_draft.

%@ rule word-sums
#program redundant.
:- values(L,N), at_least(L,N+1).
