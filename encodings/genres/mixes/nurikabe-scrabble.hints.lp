%@ size 9x9
%@ setter words: 55%
%@ setter letters: 3%
%@ setter numbers: 1..40

#program draft.
&crossword_draft.
&shading.
&no_2x2(black).
&island_draft.
