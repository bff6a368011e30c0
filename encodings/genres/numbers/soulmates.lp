%! From each digit, ways through empty cells lead to exactly one equal digit. The shortest has that many steps.
%@ genre Soulmates
%@ also Soul Mates
%@ text Write numbers in some white cells. Moving between cells that share an edge, and through empty white cells only,
%@ text each number can reach exactly one equal number. The shortest such way has as many steps as the number says.
%@ source puzz.link
%@ clue blocks: blocks
%@ answer digits: digits 1..

filled(C)    :- digits(C,_).
exceeds(C,K) :- digits(C,K+1), K > 0.
exceeds(C,K) :- exceeds(C,K+1), K > 0.

% The ways from S: any, and those of K steps, as far as the digit of S goes.
reaches(S,B) :- filled(S), adj(S,B).
reaches(S,B) :- reaches(S,A), not filled(A), adj(A,B), B != S.
way(S,B,1)   :- filled(S), adj(S,B).
way(S,B,K+1) :- way(S,A,K), exceeds(S,K), not filled(A), adj(A,B), B != S.

mates(S,B; B,S) :- reaches(S,B), S < B, digits(S,V), not not digits(B,V).
met(S,B)        :- way(S,B,K), S < B, digits(S,K).

:- digits(S), #count { B : mates(S,B) } != 1.
:- mates(S,B), S < B, not met(S,B).
:- mates(S,B), S < B, way(S,B,K), exceeds(S,K).

#program plain.
{ digits(C,1..N-1) } 1 :- cell(C), cells(N).
