%@ size 8x8
%@ setter regions: 1..4
%@ setter goals: keep 1%
%@ setter arrows: given

#program setter.
:- cells(N), #count { C : goals(C) } > 1+N/100.
