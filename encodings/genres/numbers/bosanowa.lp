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
&difference_sums(digits, edge).

#program plain.
&fibonacci_limits(cell).
allowed(C,1..Most) :- ceiling(C,Most).

#program picture.
&draw(box,C) :- cell(C).

%@ rule difference-sums
%! Each value(C,V) is the sum of its differences from the cells that are paired with C, as paired(A,B) with A < B.
%@ helper
%@ input value: relation 2
%@ input paired: relation 2

% A difference is the count of the thresholds that only one of the two numbers reaches.
reaches(C,V)   :- value(C,V), V > 0.
reaches(C,T-1) :- reaches(C,T), T > 1.
split(A,B,T)   :- paired(A,B), reaches(A,T), not reaches(B,T).
split(A,B,T)   :- paired(A,B), reaches(B,T), not reaches(A,T).

:- cell(C), #sum { 1,A,B,T : link(C,A,B), split(A,B,T); -1,T : reaches(C,T) } != 0.

%@ rule fibonacci-limits
%! It exports ceiling(C,Most): no number above Most can stand in the Bosanowa cell C. The sources are facts, and include
%! each cell that can have a printed number.
%@ helper
%@ input sources: relation 1
%@ clue numbers: numbers told 1..

% Beside N stands at most 2N. Further along any way, a number is at most the sum of the two before it.
growth(0,1,1).
growth(K+1,F,E+F) :- growth(K,E,F), E+F <= 1000000, cells(N), K+1 < N.

walk(S,S,0)   :- sources(S).
walk(S,B,K+1) :- walk(S,A,K), adj(A,B), growth(K+1,_,_).
steps(S,C,K)  :- sources(S), cell(C), K = #min { J : walk(S,C,J) }.
limit(C,N*F)  :- numbers(S,N), steps(S,C,K), growth(K,_,F), N <= 1000000/F.

ceiling(C,Most) :- cell(C), Most = #min { N : limit(C,N) }, Most < #sup.

&spread(numbers, adj).
&reject("the cell {C:cell} is too far from the printed numbers for its own to stay within 1,000,000") :-
    reached(C), not limit(C,_).

#show ceiling/2.
