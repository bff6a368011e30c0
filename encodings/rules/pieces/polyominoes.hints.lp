%@ rule pentomino-set
#program redundant.
:- cell(C), #count { P : laid(P,_), covers(P,C) } > 1.
:- #sum { 1,C : parts(C); -5,piece,I : pieces(I,_) } != 0.
