%! Each number is the sum of its differences from the numbers that share an edge with it.
%@ genre Bosanowa
%@ also Bossa Nova, bossanova
%@ text Write a positive number in every empty grey box. Take the differences between a number and each number directly
%@ text above, below, left or right of it: they add up to the number itself.
%@ source puzz.link
%@ clue blocks: blocks
%@ clue numbers: numbers told 1..
%@ answer digits: digits 1..
%@ glyph box: tint light; outline
%@ draw board: bare
%@ draw blocks: none

&anchored_digits(allowed).

% A difference is the count of the thresholds that only one of the two numbers reaches.
reaches(C,V)   :- digits(C,V), V > 0.
reaches(C,T-1) :- reaches(C,T), T > 1.
split(A,B,T)   :- edge(A,B), reaches(A,T), not reaches(B,T).
split(A,B,T)   :- edge(A,B), reaches(B,T), not reaches(A,T).

:- cell(C), #sum { 1,A,B,T : link(C,A,B), split(A,B,T); -1,T : reaches(C,T) } != 0.

#program plain.
&fibonacci_limits.
allowed(C,1..Most) :- ceiling(C,Most).

#program picture.
&draw(box,C) :- cell(C).

%@ rule fibonacci-limits
%! It exports ceiling(C,Most): no number above Most can stand in the Bosanowa cell C.
%@ helper
%@ clue numbers: numbers told 1..

% Beside N stands at most 2N. Further along any way, a number is at most the sum of the two before it.
limit(C,N,N)   :- numbers(C,N).
limit(B,N,M+N) :- limit(A,M,N), adj(A,B), not numbers(B), M+N <= 1000000.
bounded(C)     :- limit(C,_,_).

&reject("the cell {C:cell} is too far from the printed numbers for its own to stay within 1,000,000") :-
    joined(C), not bounded(C).

joined(C) :- numbers(C).
joined(B) :- joined(A), adj(A,B).

ceiling(C,Most) :- bounded(C), Most = #min { N : limit(C,_,N) }, Most < #sup.

#show ceiling/2.
