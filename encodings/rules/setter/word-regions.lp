%! One connected region for each listed word, with a cell for each of its letters.
%@ helper
%@ clue regions: regions
%@ clue words: words

#program setter.
% A region is a chain in reading order, which goes on to the right or in the next row.
{ nth(C,1,C) } :- cell(C).
{ then(A,B) : B = A+(1;998;999;1000), cell(B) } 1 :- cell(A).
nth(R,I+1,B) :- nth(R,I,A), then(A,B), words(_,I+1,_).
regions(C,R) :- nth(R,_,C).
:- cell(C), #count { A : then(A,C); first : nth(C,1,C) } > 1.
:- then(_,C), not regions(C,_).

size(N,C) :- nth(_,N,C), not then(C,_).
:- size(N,_), not words(_,N).
:- words(_,N), #sum { 1,cell,C : size(N,C); -1,word,W : words(W,N) } != 0.
:- cell(C), not regions(C,_), cells(N), #count { W,I : words(W,I,_) } = N.

reached(R,R) :- nth(R,1,R).
reached(R,B) :- reached(R,A), adj(A,B), regions(B,R).
:- regions(C,R), not reached(R,C).
