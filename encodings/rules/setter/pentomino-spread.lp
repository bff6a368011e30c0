%! Each listed pentomino lies somewhere, and no two overlap: the Ith holds(I,C).
%@ helper
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"

#show holds/2.  #show laid/3.  #show form/2.

#program setter.
&pentomino_shapes.
&orientations(shape).

needs(N) :- N = #sum { 5,I : pieces(I,_) }.
&reject("the pentominoes need {N} cells, more than the board has") :- needs(N), #count { C : area(C) } < N.

1 { laid(I,(S,T),A) : form((S,T),0), area(A), fits((S,T),A) } 1 :- pieces(I,S).
fits(F,A)    :- form(F,0), area(A), area(A+D) : form(F,D).
holds(I,A+D) :- laid(I,F,A), form(F,D).

:- area(C), #count { I : holds(I,C) } > 1.
