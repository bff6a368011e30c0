% Words written across and down.

%@ rule crossword
%! Write each listed word once, across or down, with no letter directly before or after it. Every letter belongs to one
%! of these words, and no other word of two letters or more arises.
%@ needs square
%@ clue words: words
%@ answer letters: letters

&lettering.
&word_list.
&word_runs.

&inventory(listed, spells).
:- edge(A,B), letters(A), letters(B), not puts(A,B-A,_).
:- letters(C,L), not puts(C,1,L), not puts(C,1000,L).

%@ rule lettering
%! Write letters of the listed words in some cells.
%@ helper
%@ clue words: words
%@ answer letters: letters

alphabet(L) :- words(_,_,L).

{ letters(C,L) : alphabet(L) } 1 :- cell(C).

%@ rule word-list
%! The different words: each word(W,Length) is the first with its letters, and stands for every V that is listed(W,V).
%@ helper
%@ clue words: words

alike(W,V)  :- words(W,N), words(V,N), W <= V, words(V,I,L) : words(W,I,L).
later(V)    :- alike(W,V), W < V.
listed(W,V) :- alike(W,V), not later(W).
word(W,N)   :- words(W,N), not later(W).

#show word/2.  #show listed/2.

%@ rule word-runs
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
