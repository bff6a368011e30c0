%! Every hint stands in its cell, and every word covers exactly one hint.
%@ input letters: letters
%@ clue words: words
%@ clue hints: letters

&word_runs(letters).

:- hints(C,L), not letters(C,L).
:- spells(W,(C,Step)), #count { I : words(W,I,_), hints(C+(I-1)*Step) } != 1.
