%@ genre Letter Pairs
%@ text Write each listed word once in a straight line, in any of the four directions, so that every[ white{blocks}]
%@ text cell belongs to exactly one word. Two cells that share an edge hold the same letter if a dot lies between them,
%@ text and different letters if none does.
%@ source GP 2024
%@ reading Dots apply to every pair of neighbours, in one word or not.
%@ key contents letters

&blocks.
&word_tiling.
&pair_dots.

%@ rule word-tiling
%! Write each listed word once in a straight line, in any of the four directions, so that every cell belongs to
%! exactly one word.
%@ needs square
%@ clue words: words
%@ answer letters: letters

&word_list.

room(W,(C,Step)) :- word(W,N), cell(C), direction(_,Step), cell(C+(I-1)*Step) : words(W,I,_).
covers(W,(C,Step),C+(I-1)*Step,L) :- room(W,(C,Step)), words(W,I,L).

{ laid(W,P) } :- room(W,P).
letters(C,L)  :- laid(W,P), covers(W,P,C,L).

&inventory(listed, laid).
:- cell(C), #count { W,P : laid(W,P), covers(W,P,C,_) } != 1.

#program picture.
&draw(frame,set((W,P),C)) :- laid(W,P), covers(W,P,C,_).

%@ rule pair-dots
%! Two neighbours hold the same letter exactly where a dot lies between them.
%@ input letters: letters
%@ clue dots: points edge
%@ draw dots: dot

&reject("the dot between {A:cell} and {B:cell} touches a block") :- dots(A,B), not edge(A,B).

same(A,B) :- edge(A,B), letters(A,L), letters(B,L).

:- dots(A,B), not same(A,B).
:- same(A,B), not dots(A,B).
