%! The cells around the {member} cells, no two of which share an edge, form one connected area.
%@ helper
%@ input member: cells = black

% For a whole square board without blocks. Of two neighbours in its middle at least one is free, and can be the root.
middle(1000*((L/1000+1)/2)+(L\1000+1)/2) :- last(L).
root(C)      :- middle(C).
root(C+1)    :- middle(C), cell(C+1).
root(C+1000) :- middle(C), cell(C+1000), not cell(C+1).

reached(C) :- root(C), not member(C).
reached(B) :- reached(A), adj(A,B), not member(B).

:- cell(C), not member(C), not reached(C).
