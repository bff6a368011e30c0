%@ genre Crossword Reconstruction
%@ source LM 2017, round 4
%@ reading Every hint is used, and one on a crossing serves both words.
%@ size 11x12
%@ answer letters: letters
%@ setter hints: keep

&crossword.
&connected(letters).
&word_hints.
