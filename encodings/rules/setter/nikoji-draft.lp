%! Parts of up to five cells. Each shape lies one way round, and has its own letter in one place.
%@ helper
%@ needs square
%@ clue letters: letters
%@ answer parts: parts

#program setter.
&small_shapes.
&orientations(shape).
&tiling(shape).
&alphabet.

used(F) :- laid((F,_),_).
:- used((S,T)), used((S,U)), T < U.
:- #count { C : shaped(C,(1,0)) } > N/12, cells(N).

1 { spot(F,D) : form(F,D) } 1 :- used(F).
name(S,L)      :- used((S,_)), alphabet(I,L), #count { R : used((R,_)), R <= S } = I.
letters(A+D,L) :- laid((F,A),S), spot(F,D), name(S,L).
