%! Divide each group of {member} cells that lies wholly on `measured` cells into parts of four cells or more.
%! size(C,V): the part of C has V cells.
%@ helper
%@ input member: cells
%@ input measured: cells

loose(C) :- member(C), not measured(C).
loose(B) :- measured(B), member(B), adj(B,A), loose(A).

% No part is larger than the measured area in which it lies.
room(C,C) :- measured(C).
room(C,B) :- room(C,A), adj(A,B), measured(B).

1 { size(C,4..N) } 1 :- measured(C), N = #count { B : room(C,B) }, member(C), not loose(C).
&part_sizes(digits(size)).

#show size/2.
