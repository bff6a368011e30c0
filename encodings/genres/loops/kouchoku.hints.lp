%@ size 4x4
%@ setter dots: 20% keep
%@ setter letters: keep

#program setter.
:- letters(_,L), L > "C".
:- L = ("A";"B";"C"), #count { A : letters(A,L) } < 2.
