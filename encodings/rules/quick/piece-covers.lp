% Parts of listed shapes, chosen whole.

%@ rule piece-cover
%! Cover the board with the shapes(S,Row,Col), turned or mirrored. For each barred(C,Trait), the piece on C lacks that
%! trait: it is not the shape Trait, or with sides(N), it has not N sides of C on its outline.
%@ helper
%@ needs square
%@ input shape: relation 3
%@ input barred: relation 2
%@ answer parts: parts
%@ ensures parts: full

&orientations(shape).
&form_edges(form).

trait((S,T),D,S)      :- form((S,T),D).
trait(F,D,sides(4-N)) :- form(F,D), N = #count { E : inner(F,D,E); E : inner(F,E,D) }.

unfit(F,C-D) :- barred(C,Trait), trait(F,D,Trait).
unfit(F,A)   :- form(F,D), D > 0, cell(A), not cell(A+D).
option(F,A)  :- form(F,0), cell(A), not unfit(F,A).

{ laid(((S,T),A),S) } :- option((S,T),A).
covers((F,A),A+D)     :- option(F,A), form(F,D).
:- cell(C), #count { P : covers(P,C), laid(P,_) } != 1.

parts(C)       :- cell(C).
parts(A+D,A+E) :- laid((F,A),_), inner(F,D,E).
shaped(C,S)    :- laid(P,S), covers(P,C).

#show laid/2.  #show covers/2.  #show shaped/2.

%@ rule free-cover
%! Cover the board with the shapes, any of which may lie anywhere. It exports what `piece-cover` does.
%@ helper
%@ input shape: relation 3
%@ answer parts: parts

barred(0,0) :- #false.
&piece_cover(shape, barred).

#show laid/2.  #show covers/2.  #show shaped/2.

%@ rule counted-cover
%! Cover the board with the shapes, so that a number tells how many sides of its cell are on its piece's outline.
%@ helper
%@ input shape: relation 3
%@ clue numbers: numbers 0..4
%@ answer parts: parts

barred(C,sides(M)) :- numbers(C,N), M = 0..4, M != N.
&piece_cover(shape, barred).
