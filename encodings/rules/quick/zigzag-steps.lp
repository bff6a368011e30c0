%! A path through all cells from the first to the last, chosen step by step, that spells a word again and again and
%! never crosses itself.
%@ helper
%@ param word: word
%@ answer letters: letters
%@ answer digits: digits

{ follows(A,B) } :- touch(A,B), not last(A), not first(B).
:- cell(A), not last(A), #count { B : follows(A,B) } != 1.

reached(C) :- first(C).
reached(B) :- reached(A), follows(A,B).
:- cell(C), not reached(C).

used(A,B) :- diagonal(A,B), follows(A,B).
used(A,B) :- diagonal(A,B), follows(B,A).
:- square(A,B,C,D), used(A,D), used(B,C).

% The place of a cell's letter in the word, from 0.
length(N) :- word(N,_), not word(N+1,_).
{ phase(C,0..N-1) } 1 :- cell(C), length(N).
letters(C,L) :- phase(C,K), word(K+1,L).
:- first(C), not phase(C,0).
:- follows(A,B), length(N), phase(A,K), not phase(B,(K+1)\N).

digits(C,1)   :- first(C).
digits(B,I+1) :- digits(A,I), follows(A,B), cells(N), I < N.

% The numbers merely follow from the steps.
#heuristic follows(A,B) : touch(A,B). [1,level]
#heuristic phase(C,K) : cell(C), length(N), K = 0..N-1. [1,level]

#program redundant.
:- cell(B), not first(B), #count { A : follows(A,B) } != 1.
:- follows(A,B), follows(B,A).
:- last(C), cells(M), length(N), not phase(C,(M-1)\N).
:- follows(A,B), length(N), phase(B,K), not phase(A,(K+N-1)\N).
:- cell(C), not phase(C,_).
