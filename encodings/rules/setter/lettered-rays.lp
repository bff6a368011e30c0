%! A letter of its own and a number at both ends of each ray that turns.
%@ helper
%@ needs square
%@ clue top-letter: outside letters
%@ clue bottom-letter: outside letters
%@ clue left-letter: outside letters
%@ clue right-letter: outside letters
%@ answer mirrors: symbols up down

#program setter.
letter(1,"A"; 2,"B"; 3,"C"; 4,"D"; 5,"E"; 6,"F"; 7,"G"; 8,"H"; 9,"I"; 10,"J"; 11,"K"; 12,"L"; 13,"M").
letter(14,"N"; 15,"O"; 16,"P"; 17,"Q"; 18,"R"; 19,"S"; 20,"T"; 21,"U"; 22,"V"; 23,"W"; 24,"X"; 25,"Y"; 26,"Z").

stop(C)   :- area(C), not cell(C).
source(O) :- outside(O,_).
&mirror_rays(source, stop).

turns(O)    :- ray(O,C,_), mirrors(C).
pair(O,P)   :- turns(O), ray(O,P,_), source(P), O < P.
named(O,L)  :- pair(O,_), letter(I,L), #count { P : pair(P,_), P <= O } = I.
bears(O,L)  :- named(O,L).
bears(P,L)  :- named(O,L), pair(O,P).

top_letter(O,L)    :- bears(O,L), outside(O,top).
bottom_letter(O,L) :- bears(O,L), outside(O,bottom).
left_letter(O,L)   :- bears(O,L), outside(O,left).
right_letter(O,L)  :- bears(O,L), outside(O,right).
