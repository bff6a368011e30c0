%@ size 10x10

#program lemma(square, whole).
% Neither the cave nor the outside can get round the other's diagonal.
:- black(A), black(A+1001), not black(A+1), not black(A+1000).
:- black(A), black(A+999), not black(A-1), not black(A+1000).
