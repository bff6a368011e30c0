%@ rule partition
#program lemma(square).
&no_loose_walls.

%@ rule partition-up-to
#program lemma(square).
&no_loose_walls.

%@ rule claimed-parts
#program shortcut(facts).
{ owns(S,B) } :- owns(S,A), adj(A,B), claims(S,B), B != S.

parts(C)   :- cell(C).
parts(A,B) :- owns(S,A), edge(A,B), owns(S,B).

#program lemma(square).
&no_loose_walls.

#program draft.
% Generated parts keep within three steps of their owners.
radius(C,3) :- cell(C).
&within(radius).
{ owns(S,B) } :- owns(S,A), adj(A,B), claims(S,B), near(S,B), B != S.

parts(C)   :- cell(C).
parts(A,B) :- owns(S,A), edge(A,B), owns(S,B).
