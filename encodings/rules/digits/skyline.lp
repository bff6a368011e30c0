%! Of the skyscrapers in sight, a clue counts those that are higher than all before them.
%@ helper
%@ input sight: relation 3
%@ input height: digits = digits
%@ clue sides: outside

% sight(O,I,C) is the part of view(O,I,C) that the viewer has in front of them.
% high(O,I,H): one of the first I positions has a skyscraper of height H or more.
high(O,I,H)   :- sight(O,I,C), height(C,H), depth(O,N), 0 < H <= N.
high(O,I,H-1) :- high(O,I,H), H > 1.
high(O,I+1,H) :- high(O,I,H), depth(O,N), I < N.
visible(O,I)  :- sight(O,I,C), height(C,H), depth(O,N), 0 < H <= N, not high(O,I-1,H).

% Heights beyond the length of the line are compared in pairs, so that their size costs nothing.
giant(O,I,H) :- sight(O,I,C), height(C,H), depth(O,N), H > N.
high(O,I,N)  :- giant(O,I,_), depth(O,N).
visible(O,I) :- giant(O,I,H), not giant(O,J,K) : giant(O,J,K), J < I, K >= H.

:- sides(O,N), #count { I : view(O,I,_), visible(O,I) } != N.
