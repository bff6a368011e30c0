%! The parts are the pentominoes {pieces}, each as often as it is listed. They may be turned and mirrored.
%@ input parts: parts
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"
%@ draw pieces: pentominoes

&pentomino_shapes.
listed(S,I)   :- pieces(I,S).
wanted(S,Y,X) :- shape(S,Y,X), listed(S,_).

&laid_pieces(wanted, parts(parts)).
found(S,P) :- laid(P,S).

:- parts(C), not shaped(C,_).
&inventory(listed, found).

#program redundant.
:- cell(C), #count { P : laid(P,_), covers(P,C) } > 1.
:- #sum { 1,C : parts(C); -5,piece,I : pieces(I,_) } != 0.
