%@ size 5x5
%@ setter digits: given 60%

#program shortcut.
% A way stays within one area of cells without a given digit.
free(C)      :- cell(C), not given_digits(C,_).
area_of(C,C) :- free(C).
area_of(C,B) :- area_of(C,A), adj(A,B), free(B).
longest(C,N) :- free(C), N = #count { B : area_of(C,B) }.

digits(C,V) :- given_digits(C,V), V > 0.
{ digits(C,1..N) } 1 :- longest(C,N).

#program draft.
{ digits(C,1..8) } 1 :- cell(C).
