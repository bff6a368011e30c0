% Lists of shapes, in which shape(I,Row,Col) is a cell of the Ith. They are facts, and each is connected.

%@ rule bank-parts
%! The parts are the shapes of the bank, each as often as it is listed, turned or mirrored. It exports shaped(C,I), where
%! I is the first shape of its kind.
%@ helper
%@ example &as_parts(black).  &bank_parts(bank, group).
%@ input shape: relation 3
%@ input parts: parts

&bank_kinds(shape).
&laid_pieces(kind, parts(parts)).

found(S,P) :- laid(P,S).
:- parts(C), not shaped(C,_).
&inventory(listed, found).

#show shaped/2.

%@ rule bank-kinds
%! It exports listed(K,I): the Ith shape can be turned or mirrored into the Kth, which is the first such, and
%! kind(K,Row,Col) for the cells of those first ones.
%@ helper
%@ example &bank_kinds(bank).  &placements(kind, cell).
%@ input shape: relation 3

&orientations(shape).

alike(K,I)  :- form((K,0),0), form((I,T),0), K <= I, form((I,T),D) : form((K,0),D); form((K,0),D) : form((I,T),D).
later(I)    :- alike(K,I), K < I.
listed(K,I) :- alike(K,I), not later(K).
kind(K,Y,X) :- shape(K,Y,X), not later(K).

#show listed/2.  #show kind/3.
