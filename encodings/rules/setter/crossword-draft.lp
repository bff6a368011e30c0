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

meets(W,V) :- on(W,C), on(V,C), W < V.
reached(1).
reached(V) :- reached(W), meets(W,V).
reached(W) :- reached(V), meets(W,V).
:- words(W,_), not reached(W).
