%@ size 11x12
%@ setter hints: keep
%@ setter words: 40%
%@ setter letters: 5%

#program draft.
&hinted_runs.
&crossword_draft.
