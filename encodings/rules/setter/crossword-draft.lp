%! One connected crossword, laid word by word, which a search finds sooner than letter by letter.
%@ helper
%@ needs square
%@ clue words: words
%@ answer letters: letters

#program setter.
1 { laid(W,C,Step) : cell(C), Step = (1;1000), cell(C+(N-1)*Step) } 1 :- words(W,N).

on(W,C+(I-1)*Step)           :- laid(W,C,Step), words(W,I,_).
letters(C+(I-1)*Step,L)      :- laid(W,C,Step), words(W,I,L).
joins(W,C+(I-2)*Step,Step)   :- laid(W,C,Step), words(W,I,_), I > 1.
gap((C-Step;C+N*Step))       :- laid(W,C,Step), words(W,N).
filled(C)                    :- on(_,C).

:- filled(C), not cell(C).
:- filled(C), gap(C).
:- cell(C), #count { L : letters(C,L) } > 1.
:- edge(A,B), filled(A), filled(B), #count { W : joins(W,A,B-A) } != 1.

reached(C) :- laid(1,C,_).
reached(B) :- reached(A), adj(A,B), filled(B).
:- filled(C), not reached(C).

% The crossword grows as it would by hand: each word is tried across a letter that is there already.
hook(C+(I-1)*Step,1001-Step,L) :- laid(W,C,Step), words(W,I,L).
hooked(W,C,Step)               :- cell(C), Step = (1;1000), words(W,I,L), hook(C+(I-1)*Step,Step,L).
:- laid(W,C,Step), words(2,_), not hooked(W,C,Step).

#heuristic laid(W,C,Step) : hooked(W,C,Step). [2,true]
#heuristic laid(W,C,Step) : words(W,_), cell(C), Step = (1;1000). [1,true]
