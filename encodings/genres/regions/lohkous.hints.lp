%@ size 10x10
%@ setter lengths: keep
%@ setter parts: 60%

#program setter.
&no_single_cells.

{ clued(C) }   :- cell(C).
lengths(C)     :- clued(C).
{ lists(C,1..4) } 3 :- clued(C).
lengths(C,K)   :- clued(C), K = #count { N : lists(C,N) }, K > 0.
lengths(C,I,N) :- lists(C,N), I = #count { M : lists(C,M), M <= N }, I > 0.
:- clued(C), not lists(C,_).
