%! Blocks around the listed pentominoes, which lie together in one connected area.
%@ helper
%@ clue blocks: blocks
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"

#program setter.
&pentomino_shapes.
&orientations(shape).
listed(S,I) :- pieces(I,S).

{ laid(S,(T,A)) } :- listed(S,_), form((S,T),0), area(A), area(A+D) : form((S,T),D).
covers(A+D,(S,T,A)) :- laid(S,(T,A)), form((S,T),D).
&inventory(listed, laid).
:- area(C), #count { P : covers(C,P) } > 1.

open(C)   :- covers(C,_).
blocks(C) :- area(C), not open(C).
&connected(open).
:- #sum { 1,C : open(C); -5,piece,I : pieces(I,_) } != 0.
