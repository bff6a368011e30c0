%@ size 8x8
%@ setter regions: 1..4
%@ setter digits: given 65%

#program setter.
:- cells(N), #count { C : digits(C) } < N/2.
