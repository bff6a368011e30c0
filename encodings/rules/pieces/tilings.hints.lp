%@ rule tiling
#program shortcut(square).
&free_cover(shape).

#program draft.
&free_cover(shape).

%@ rule lettered-shapes
#program shortcut.
barred(C,S) :- letters(C,L), shape(S,_,_), S != L.
barred(B,L) :- letters(A,L), letters(B,M), adj(A,B), L != M.
&piece_cover(shape, barred).

#program setter.
{ letters(C,L) : shape(L,_,_) } 1 :- cell(C).
