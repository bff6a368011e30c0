% Skyscrapers seen from outside.

%@ rule skyscraper-clues
%! Digits are the heights of skyscrapers. A number beside the board tells how many of them can be seen from there: each
%! hides those behind it that are no higher.
%@ input height: digits = digits
%@ clue sides: outside

sight(O,I,C) :- sides(O,_), view(O,I,C).

&skyline(sight, height).

%@ rule skyline
%! Of the skyscrapers in sight, a clue counts those that are higher than all before them.
%@ helper
%@ input sight: relation 3
%@ input height: digits = digits
%@ clue sides: outside

% Heights up to the board's width are compared by thresholds. Greater ones go in pairs, so their size costs nothing.
giant(C,H)  :- height(C,H), cols(N), H > N.
tall(C,H)   :- height(C,H), cols(N), 0 < H <= N.
tall(C,N)   :- giant(C,_), cols(N).
tall(C,H-1) :- tall(C,H), H > 1.

% sight(O,I,C) is the part of view(O,I,C) in front of the viewer; high(O,I,H) says that its first I reach height H.
high(O,I,H)   :- sight(O,I,C), tall(C,H).
high(O,I+1,H) :- high(O,I,H), depth(O,N), I+1 < N.
visible(O,I)  :- sight(O,I,C), tall(C,H), not high(O,I-1,H).
visible(O,I)  :- giant(C,H), sight(O,I,C), not sight(O,J,B) : view(O,J,B), J < I, giant(B,K), K >= H.

:- sides(O,N), #count { I : visible(O,I) } != N.
