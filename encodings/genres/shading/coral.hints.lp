%@ size 10x10
%@ setter black: 60%

#program lemma.
% Neither the coral nor the water can get round the other's diagonal.
:- square(A,B,C,D), black(A), black(D), not black(B), not black(C).
:- square(A,B,C,D), black(B), black(C), not black(A), not black(D).
