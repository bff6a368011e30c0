%! Every part has one of the shapes(S,Row,Col). It exports laid(P,S) as `laid-pieces` does, but chooses the placements,
%! which must then explain each cell and each edge of the parts. Parts do not share an edge.
%@ helper
%@ needs square
%@ input shape: relation 3
%@ input parts: parts

&placements(shape, cell).
&form_edges(form).

{ laid(P,K) }   :- placement(P,K).
shaped(C,K)     :- laid(P,K), covers(P,C).
joined(A+D,A+E) :- laid((F,A),_), inner(F,D,E).

:- shaped(C,_), not parts(C).
:- parts(C), not shaped(C,_).
:- parts(A,B), not joined(A,B).
:- cell(C), #count { P : laid(P,_), covers(P,C) } > 1.

% Neighbours belong to one shape.
:- shaped(A,K), adj(A,B), parts(B), not shaped(B,K).

#show laid/2.  #show placement/2.
