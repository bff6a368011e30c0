%@ size 8x8
%@ setter regions: 2..5
%@ setter lengths: 1..5
%@ setter blocks: none

#program setter.
:- lengths(C), not regions(C,C).
:- lengths(C,I,N), lengths(C,J,N), I < J.
:- regions(R,R), not lengths(R).
