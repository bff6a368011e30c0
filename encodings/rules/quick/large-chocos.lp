%! Parts whose halves have five cells or more. It exports owns(S,C), where S is the part's first number or, if it has
%! none, its first white cell.
%@ helper
%@ needs square
%@ clue grey: marks
%@ clue numbers: numbers 1..

colour(C,dark)  :- grey(C).
colour(C,light) :- cell(C), not grey(C).
alike(A,B)      :- adj(A,B), colour(A,K), colour(B,K).
unlike(A,B)     :- adj(A,B), not alike(A,B).
plain(C)        :- cell(C), not numbers(C,_).

% Where the first half may lie, and where its copy.
free(S,C)        :- numbers(S,N), N > 4, plain(C).
free(S,C)        :- numbers(S,N), N > 4, numbers(C,N), S < C.
spare(S,S,N-1)   :- numbers(S,N), N > 4, cells(Cells), N <= Cells/2.
spare(S,B,K-1)   :- spare(S,A,K), K > 0, alike(A,B), free(S,B).
across(S,B,N-1)  :- spare(S,A,_), unlike(A,B), free(S,B), numbers(S,N).
across(S,B,K-1)  :- across(S,A,K), K > 0, alike(A,B), free(S,B).
may(S,C)         :- spare(S,C,_).
room(S,C)        :- across(S,C,_).

% Different numbers lie in different parts, which may leave too few cells for a large one without a number.
roomy     :- cells(Cells), #sum { N : numbers(_,N), N <= Cells } <= Cells/2 - 5.
open(S,S) :- plain(S), colour(S,light), roomy.
open(S,B) :- open(S,A), alike(A,B), plain(B), S < B.
large(S)  :- open(S,S), #count { C : open(S,C) } > 4.
may(S,C)  :- large(S), open(S,C).
room(S,B) :- large(S), open(S,A), unlike(A,B), plain(B).
room(S,B) :- large(S), room(S,A), alike(A,B), plain(B).

{ half(S,S) } :- may(S,S).
{ half(S,B) } :- half(S,A), alike(A,B), may(S,B), B != S.
&turned_copies(half, room).

:- half(S,S), numbers(S,N), #count { C : half(S,C) } != N.
:- half(S,S), numbers(S,N), #count { C : copy(S,C) } != N.
:- half(S,S), large(S), #count { C : half(S,C) } < 5.
:- half(S,S), large(S), #count { C : copy(S,C) } < 5.

% The halves meet, and the copy is connected to where they do.
fed(S,B) :- half(S,A), unlike(A,B), copy(S,B).
fed(S,B) :- fed(S,A), alike(A,B), copy(S,B).
:- copy(S,C), not fed(S,C).

owns(S,C) :- half(S,C).
owns(S,C) :- copy(S,C).

#show owns/2.
