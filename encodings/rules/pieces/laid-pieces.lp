%! The parts that have one of the shapes(S,Row,Col), turned or mirrored.
%@ helper
%@ input shape: relation 3
%@ input parts: parts

&placements(shape, room(cell)).

% The edges inside a form and around it, as offsets.
side(F,D,D+Step)   :- form(F,D), Step = (1;1000).
side(F,D-Step,D)   :- form(F,D), Step = (1;1000).
inner(F,D,E)       :- side(F,D,E), form(F,D), form(F,E).
outer(F,D,E)       :- side(F,D,E), not inner(F,D,E).

% laid(P,S): the placement P of the shape S is a whole part.
laid((F,A),S) :- placement((F,A),S), parts(A+D,A+E) : inner(F,D,E); not parts(A+D,A+E) : outer(F,D,E).
shaped(C,S)   :- laid(P,S), covers(P,C).

#show laid/2.  #show covers/2.  #show shaped/2.
