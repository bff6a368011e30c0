%! The runs of letters that spell a listed word from end to end, as spells(W,(Start,Step)), and their cells.
%@ helper
%@ needs square
%@ input letters: letters
%@ clue words: words

&word_list.
&reject("word {W} has one letter, and needs two or more") :- words(W,1).

room(W,C,Step) :- word(W,N), cell(C), Step = (1;1000), cell(C+(N-1)*Step), cell(C+(I-1)*Step) : words(W,I,_).

spells(W,(C,Step)) :- room(W,C,Step), word(W,N), not letters(C-Step), not letters(C+N*Step),
                      letters(C+(I-1)*Step,L) : words(W,I,L).

% A word puts the letter L in the cell C and runs in steps of Step.
puts(C+(I-1)*Step,Step,L) :- spells(W,(C,Step)), words(W,I,L).

#show spells/2.  #show puts/3.
