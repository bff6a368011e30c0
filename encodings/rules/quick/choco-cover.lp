% Double Choco's parts, chosen whole.

%@ rule choco-cover
%! Cover the board with parts of two congruent halves. Small ones are listed, and larger ones grow from a cell.
%@ helper
%@ needs square
%@ clue grey: marks
%@ clue numbers: numbers 1..
%@ answer parts: parts
%@ ensures parts: full

&small_chocos.
&large_chocos.

:- cell(C), #count { P : laid(P), covers(P,C); S : owns(S,C) } != 1.

parts(C)   :- cell(C).
parts(A,B) :- joins(A,B).
parts(A,B) :- owns(S,A), edge(A,B), owns(S,B).

%@ rule small-chocos
%! Halves of up to four cells, in pairs. It exports laid(P) for a half, covers(P,C), and joins(A,B) within a pair.
%@ helper
%@ needs square
%@ clue grey: marks
%@ clue numbers: numbers 1..

&small_shapes.
half((N,S),Y,X) :- shape((N,S),Y,X), N <= 4.
&orientations(half).

colour(C,dark)  :- grey(C).
colour(C,light) :- cell(C), not grey(C).
suits(C,K,N)    :- colour(C,K), N = 1..4, not numbers(C,_).
suits(C,K,N)    :- colour(C,K), numbers(C,N).

unfit(((N,S),T),A)    :- form(((N,S),T),D), D > 0, suits(A,K,N), not suits(A+D,K,N).
option((((N,S),T),A)) :- form(((N,S),T),0), suits(A,_,N), not unfit(((N,S),T),A).
lies(A+D,S,((S,T),A)) :- option(((S,T),A)), form((S,T),D).
meet(P,Q,A,B)         :- edge(A,B), colour(A,light), colour(B,dark), lies(A,S,P), lies(B,S,Q).
meet(P,Q,A,B)         :- edge(A,B), colour(A,dark), colour(B,light), lies(B,S,P), lies(A,S,Q).
match(P,Q)            :- meet(P,Q,_,_).
usable(P; Q)          :- match(P,Q).
covers((F,A),A+D)     :- usable((F,A)), form(F,D).

{ paired(P,Q) } :- match(P,Q).
laid(P; Q)      :- paired(P,Q).
:- usable(P), #count { Q : paired(P,Q); Q : paired(Q,P) } > 1.

&form_edges(form).
joins(A+D,A+E) :- laid((F,A)), inner(F,D,E).
joins(A,B)     :- paired(P,Q), meet(P,Q,A,B).

#show laid/1.  #show covers/2.  #show joins/2.
