%! The cells around the {member} cells, no two of which share an edge, form one connected area.
%@ helper
%@ input member: cells = black

% For a square board without blocks: if the first cell is a member, its neighbours are not, and one is the root.
reached(1001) :- not member(1001).
reached(1002) :- member(1001), cell(1002).
reached(2001) :- member(1001), cell(2001), not cell(1002).
reached(B)    :- reached(A), adj(A,B), not member(B).

:- cell(C), not member(C), not reached(C).
