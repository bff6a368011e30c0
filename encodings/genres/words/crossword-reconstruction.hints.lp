%@ size 11x12
%@ setter hints: keep
%@ setter letters: 5%

#program draft.
&hinted_runs.
&crossword_draft.
