%! Two neighbours hold the same letter exactly where a dot lies between them.
%@ input letters: letters
%@ clue dots: points edge
%@ draw dots: dot

&reject("the dot between {A:cell} and {B:cell} touches a block") :- dots(A,B), not edge(A,B).

same(A,B) :- edge(A,B), letters(A,L), letters(B,L).

:- dots(A,B), not same(A,B).
:- same(A,B), not dots(A,B).

#program redundant.
:- dots(A,B), letters(A,L), not letters(B,L).
:- dots(A,B), letters(B,L), not letters(A,L).
