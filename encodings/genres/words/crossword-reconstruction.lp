%@ genre Crossword Reconstruction
%@ text Write each listed word once, across or down, so that they form one connected crossword in which every run of two
%@ text or more letters is one of these words. Every letter in a box is used, and each word covers exactly one of those.
%@ source LM 2017, round 4
%@ reading Every hint is used, and one on a crossing serves both words.
%@ answer letters: letters

#program plain.
&word_hints.
&crossword.
&connected(letters).

%@ rule word-hints
%! Every hint stands in its cell. Every word can be read in a straight line over exactly one hint, and covers exactly
%! one wherever it stands by itself across or down.
%@ needs square
%@ input letters: letters
%@ clue words: words
%@ clue hints: letters

&hinted_runs(letters).

% The word W has its Ith letter on the hint at C.
fits(W,C-(I-1)*Step,Step) :- hints(C,L), words(W,I,L), direction(_,Step).
found(W) :- fits(W,C,Step), #count { I : words(W,I,_), hints(C+(I-1)*Step) } = 1,
            letters(C+(I-1)*Step,L) : words(W,I,L).
:- words(W,_), not found(W).

%@ rule hinted-runs
%! Every hint stands in its cell, and every run of letters that spells a word covers exactly one hint.
%@ helper
%@ needs square
%@ input letters: letters
%@ clue words: words
%@ clue hints: letters

&word_runs(letters).

:- hints(C,L), not letters(C,L).
:- spells(W,(C,Step)), #count { I : words(W,I,_), hints(C+(I-1)*Step) } != 1.
