%@ genre Crossword Reconstruction
%@ source LM 2017, round 4
%@ reading Every hint is used, and one on a crossing serves both words.
%@ answer letters: letters

&word_hints.

#program plain.
&crossword.
&connected(letters).

%@ rule word-hints
%! Every hint stands in its cell, and every word covers exactly one hint.
%@ input letters: letters
%@ clue words: words
%@ clue hints: letters

&word_runs(letters).

:- hints(C,L), not letters(C,L).
:- spells(W,(C,Step)), #count { I : words(W,I,_), hints(C+(I-1)*Step) } != 1.
