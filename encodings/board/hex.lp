%! Hexagons: even rows sit half a cell to the right, and cells that touch share an edge.
%@ board hex

edge(C,C+1)    :- cell(C), cell(C+1).
edge(C,C+1000) :- cell(C), cell(C+1000).
edge(C,C+1001) :- cell(C), cell(C+1001), C/1000\2 = 0.
edge(C,C+999)  :- cell(C), cell(C+999),  C/1000\2 = 1.
contact(A,B) :- edge(A,B).

rim(C) :- cell(C), #count { N : adj(C,N) } < 6.
