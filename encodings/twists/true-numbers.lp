%! A solution's picture shows the true number beside each twisted clue, or under the board where a clue has several.
%@ helper
%@ input meant: relation 3
%@ input printed: relation 3
%@ input site: relation 3

#program picture.
several(K) :- printed(K,I,_), I > 1.
% Ids are numbers, which come before all strings.
beyond(K)  :- site(K,Where,_), Where < "", not area(Where).
shown(K,N) :- solved, meant(K,1,N), not printed(K,1,N), not several(K).

&draw(top_right,Where,N)       :- shown(K,N), site(K,Where,_), not beyond(K).
&draw(plain,Where,N)           :- shown(K,N), site(K,Where,_), beyond(K).
&draw(plain,below(Called,I),N) :- solved, meant(K,I,N), site(K,_,Called), several(K).
