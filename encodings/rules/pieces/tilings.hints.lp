%@ rule tiling
#program shortcut(square).
barred(0,0) :- #false.
&piece_cover(shape, barred).

%@ rule lettered-shapes
#program shortcut.
barred(C,S) :- letters(C,L), shape(S,_,_), S != L.
barred(B,L) :- letters(A,L), letters(B,M), adj(A,B), L != M.
&piece_cover(shape, barred).
