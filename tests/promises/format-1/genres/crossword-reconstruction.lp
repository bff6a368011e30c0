%@ genre Crossword Reconstruction
%@ source LM 2017, round 4
%@ reading Every hint is used, and one on a crossing serves both words.
%@ size 11x12
%@ answer letters: letters
%@ setter hints: keep
%@ setter letters: 5%

&word_hints.

#program plain.
&crossword.
&connected(letters).

#program draft.
&crossword_draft.
