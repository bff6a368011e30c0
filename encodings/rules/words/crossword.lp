%! Write each listed word once, across or down, with no letter directly before or after it. Every letter belongs to one
%! of these words, and no other word of two letters or more arises.
%@ clue words: words
%@ answer letters: letters

&lettering.
&word_list.
&word_runs.

&inventory(listed, spells).
:- edge(A,B), letters(A), letters(B), not puts(A,B-A,_).
:- letters(C,L), not puts(C,1,L), not puts(C,1000,L).
