%! The dominoes are those from 0-0 to {max}-{max}, each once.
%@ input parts: parts
%@ clue numbers: numbers
%@ param max: number = 3

&bar_parts(parts).
&domino_faces(domino).

% The set needs (max+1)(max+2) cells. Dividing keeps a huge max from wrapping.
room          :- max(Max), cells(N), Max+1 <= N/(Max+2).
wanted((M,N)) :- room, max(Max), M = 0..Max, N = M..Max.
:- not room.

% A domino with a "?" may be any that agrees with it.
told(C)         :- numbers(C,_).
vague(A,B)      :- domino(A,B), not told(A).
vague(A,B)      :- domino(A,B), not told(B).
agrees(C,N)     :- numbers(C,N).
agrees(C,N)     :- numbers(C), not told(C), wanted((N,N)).
{ is((M,N),(A,B)) : wanted((M,N)), agrees(A,M), agrees(B,N);
  is((M,N),(A,B)) : wanted((M,N)), agrees(A,N), agrees(B,M) } 1 :- vague(A,B).
is(F,D)         :- shows(F,D), wanted(F).

:- domino(A,B), not is(_,(A,B)).
:- wanted(F), #count { D : is(F,D) } != 1.
