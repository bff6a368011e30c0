%! Place parts on the board so that no two of them share an edge.
%@ answer parts: parts

{ parts(C) } :- cell(C).
parts(A,B)   :- edge(A,B), parts(A), parts(B).
