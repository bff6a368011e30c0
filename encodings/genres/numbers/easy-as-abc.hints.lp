%@ size 5x5

#program setter.
{ sides(O,L) : letter(L) } 1 :- outside(O,_).

%@ rule letters-per-line
#program redundant.
:- line(K), count(N), #count { C : line(K,C), letters(C) } != N.
