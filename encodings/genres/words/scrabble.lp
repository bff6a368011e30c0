%! Every printed letter stands in its cell. [{complete}No other cell holds one of the printed letters.]
%@ genre Scrabble
%@ text Write each listed word once, across or down, with one letter in a cell. Every run of two letters or more is one
%@ text of these words, and all letters are connected through their edges. The printed letters are part of the answer.
%@ text [{complete}A letter that is printed anywhere is printed wherever it occurs.]
%@ source puzz.link
%@ needs square
%@ clue words: words
%@ clue hints: letters
%@ param complete: flag = false
%@ answer letters: letters
%@ draw hints: plain
%@ draw letters: none

&connected(letters).

printed(L) :- hints(_,L).

:- hints(C,L), not letters(C,L).
:- complete, printed(L), letters(C,L), not hints(C,L).

#program plain.
&crossword.

#program picture.
&draw(plain,C,L) :- letters(C,L), not hints(C,L).
