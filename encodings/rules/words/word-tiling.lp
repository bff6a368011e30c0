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

% How the words pack depends on their lengths alone. A strip is named by its first and last cell in reading order.
strip(N,C,C+(N-1)*Step) :- laid(W,(C,Step)), word(W,N), Step > 0.
strip(N,C+(N-1)*Step,C) :- laid(W,(C,Step)), word(W,N), Step < 0.
within(C,A,B)           :- strip(N,A,B), N > 1, C = A+(0..N-1)*((B-A)/(N-1)).
within(A,A,A)           :- strip(1,A,A).
:- cell(C), #count { A,B : within(C,A,B) } != 1.
:- words(_,N), #sum { 1,A,B : strip(N,A,B); -1,W : words(W,N) } != 0.
