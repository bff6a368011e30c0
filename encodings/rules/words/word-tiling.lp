%! Write each listed word once in a straight line, in any of the four directions, so that every cell belongs to
%! exactly one word.
%@ clue words: words
%@ answer letters: letters

&word_list.

room(W,(C,Step)) :- word(W,N), cell(C), direction(_,Step), cell(C+(I-1)*Step) : words(W,I,_).
covers(W,(C,Step),C+(I-1)*Step,L) :- room(W,(C,Step)), words(W,I,L).

{ laid(W,P) } :- room(W,P).
letters(C,L)  :- laid(W,P), covers(W,P,C,L).

&inventory(listed, laid).
:- cell(C), #count { W,P : laid(W,P), covers(W,P,C,_) } != 1.

#program redundant.
:- cell(C), #count { L : letters(C,L) } != 1.
:- cells(N), #count { W,I : words(W,I,_) } != N.
