%@ size 7x7
%@ setter digits: given 55%

#program setter.
:- cells(N), #count { C : digits(C) } < N/2.
