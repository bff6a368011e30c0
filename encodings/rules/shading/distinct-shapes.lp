%! No two connected groups of {member} cells have the same shape, even if one is turned or mirrored.
%@ input member: cells = black
%@ needs square

% No cell side belongs to two groups. All shapes have 16 sides or more, but for ten small ones that together fall short
% by 50. So among this many groups a shape always repeats, and later groups need no comparing.
most((2*R*K+R+K+50)/16+1) :- rows(R), cols(K).

radius(N) :- cells(N).
&groups(member, radius).

% Groups are numbered in reading order; behind(G,C) says that at least G of them begin before C.
behind(0,C)   :- cell(C).
behind(G,B)   :- behind(G,A), next(A,B), G > 0.
behind(G+1,B) :- behind(G,A), next(A,B), leader(A), most(Most), G < Most.
begins(G+1,A) :- leader(A), behind(G,A), not behind(G+1,A), most(Most), G < Most.
group(G,A)    :- begins(G,A).
group(G,B)    :- group(G,A), adj(A,B), member(B).

&normal_forms(group).

differ(F,G) :- form(F,P), begins(G), F < G, not form(G,P).
differ(F,G) :- form(G,P), F = 1..G-1, not form(F,P).
begins(G)   :- begins(G,_).

:- begins(F), begins(G), F < G, not differ(F,G).

% Nearly everything above follows from the cells, so the search should decide them first.
#program redundant.
#heuristic member(C) : cell(C). [1,level]
