%@ size 6x6
%@ setter lengths: keep
%@ setter parts: 60%

#program setter.
&no_single_cells.

{ clued(C) }   :- cell(C).
lengths(C)     :- clued(C).
{ lists(C,1..4) } :- clued(C).
lengths(C,K)   :- clued(C), K = #count { N : lists(C,N) }, K > 0.
lengths(C,I,N) :- lists(C,N), I = #count { M : lists(C,M), M <= N }, I > 0.
:- clued(C), not lists(C,_).

% A part with runs of one cell can take almost any shape, so such parts are small and stay apart.
thin(C)      :- lists(S,1), owns(S,C).
&dull(S)     :- lists(S,1), #count { C : owns(S,C) } > 4.
&dull((A,B)) :- edge(A,B), thin(A), thin(B), not parts(A,B).

#program lemma(facts).
% No run is longer than the greatest length of a clue that hides none.
most(S,N) :- lengths(S,_), not hidden(S,_), N = #max { M : told(S,M) }, cells(Cells), N < Cells.
:- most(S,N), owns(S,C), Step = (1;1000), owns(S,C+K*Step) : K = 1..N.
