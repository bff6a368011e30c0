%@ size 10x10
%@ setter words: 45%
%@ setter letters: 5%

#program draft.
&crossword_draft.
