%! A letter of its own and a number at both ends of each ray that turns.
%@ helper
%@ needs square
%@ clue top-letter: outside letters
%@ clue bottom-letter: outside letters
%@ clue left-letter: outside letters
%@ clue right-letter: outside letters
%@ answer mirrors: symbols up down

#program setter.
&alphabet.

stop(C)   :- area(C), not cell(C).
source(O) :- outside(O,_).
&mirror_rays(source, stop).

turns(O)    :- ray(O,C,_), mirrors(C).
pair(O,P)   :- turns(O), ray(O,P,_), source(P), O < P.
named(O,L)  :- pair(O,_), alphabet(I,L), #count { P : pair(P,_), P <= O } = I.
bears(O,L)  :- named(O,L).
bears(P,L)  :- named(O,L), pair(O,P).

top_letter(O,L)    :- bears(O,L), outside(O,top).
bottom_letter(O,L) :- bears(O,L), outside(O,bottom).
left_letter(O,L)   :- bears(O,L), outside(O,left).
right_letter(O,L)  :- bears(O,L), outside(O,right).
