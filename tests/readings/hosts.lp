% Genres that allow any answer of their kind, so that a rule added to one meets every case. Where `room` marks cells,
% the answer keeps to those.

%@ rule any-lines
%@ genre Any Lines
%@ clue room: marks
%@ answer lines: lines
&room(room).
{ lines(A,B) } :- edge(A,B), open(A), open(B).

%@ rule any-fence
%@ genre Any Fence
%@ answer fence: fence
{ fence(P,Q) } :- side(P,Q).

%@ rule any-parts
%@ genre Any Parts
%@ clue room: marks
%@ answer parts: parts
&room(room).
{ parts(C) }   :- open(C).
{ parts(A,B) } :- edge(A,B), parts(A), parts(B).
same(C,C) :- parts(C).
same(S,B) :- same(S,A), parts(A,B).
same(S,A) :- same(S,B), parts(A,B).
:- edge(A,B), same(A,B), not parts(A,B).

%@ rule any-digits
%@ genre Any Digits
%@ clue room: marks
%@ param pool: list
%@ answer digits: digits
&room(room).
{ digits(C,V) : pool(_,V) } 1 :- open(C).

%@ rule any-letters
%@ genre Any Letters
%@ clue room: marks
%@ answer letters: letters
&room(room).
{ letters(C,("A";"B")) } 1 :- open(C).

%@ rule any-arrows
%@ genre Any Arrows
%@ clue room: marks
%@ answer next: arrows as way
&room(room).
{ way(C,(n;e;s;w)) } 1 :- open(C).

%@ rule any-mirrors
%@ genre Any Mirrors
%@ answer mirrors: symbols up down
{ mirrors(C,(up;down)) } 1 :- cell(C).

%@ rule any-skies
%@ genre Any Skies
%@ clue room: marks
%@ answer stars: marks
%@ answer clouds: marks
&room(room).
{ stars(C); clouds(C) } :- open(C).

%@ rule any-values
%@ genre Any Values
%@ board none
%@ clue sums: sums
%@ param pool: list
%@ answer values: values
1 { values(L,V) : pool(_,V) } 1 :- sums(_,_,L).

%@ rule room
%@ helper
%@ input room: cells
open(C) :- room(C).
open(C) :- cell(C), not room(_).
#show open/1.
