%! No part is a single cell, unless that cell has no neighbour.
%@ helper
%@ input parts: parts

#program setter.
:- adj(C,_), not parts(A,B) : link(C,A,B).
