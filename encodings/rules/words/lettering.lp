%! Write letters of the listed words in some cells.
%@ helper
%@ clue words: words
%@ answer letters: letters

alphabet(L) :- words(_,_,L).

{ letters(C,L) : alphabet(L) } 1 :- cell(C).
