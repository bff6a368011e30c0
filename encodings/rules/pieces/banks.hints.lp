%@ rule bank-parts
#program redundant.
:- cell(C), #count { P : laid(P,_), covers(P,C) } > 1.
:- #sum { 1,C : parts(C); -1,I,Y,X : shape(I,Y,X) } != 0.
