%! No two connected groups of {member} cells have the same shape, even if one is turned or mirrored.
%@ input member: cells = black
%@ needs square

% Most repeats are of small shapes, which the solver tells far sooner by their patterns.
&small_groups(member).

:- placed(S,_,_), #count { A,F : placed(S,F,A) } > 1.

% A larger group has at least 15 cell sides, inner ones included, and shares none. That bounds their number.
slot(1..(2*R*K+R+K)/15) :- rows(R), cols(K).

% The group G is the first, in reading order, that those before it have left.
left(1,C)   :- member(C), not small(C), slot(1).
left(G+1,C) :- left(G,C), not group(G,C), slot(G+1).
past(G,B)   :- next(A,B), left(G,A).
past(G,B)   :- next(A,B), past(G,A).
group(G,C)  :- left(G,C), not past(G,C).
group(G,B)  :- group(G,A), adj(A,B), member(B).

&normal_forms(group).

exists(G)   :- left(G,_).
differ(F,G) :- form(F,P), slot(G), F < G, not form(G,P).
differ(F,G) :- form(G,P), slot(F), F < G, not form(F,P).

:- exists(G), slot(F), F < G, not differ(F,G).

% Nearly everything above follows from the cells, so the search should decide them first.
#program redundant.
#heuristic member(C) : cell(C). [1,level]
