%@ size 8x8
%@ setter dots: keep 30%
%@ setter letters: 0%

%@ rule word-tiling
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

%@ rule pair-dots
#program redundant.
:- dots(A,B), letters(A,L), not letters(B,L).
:- dots(A,B), letters(B,L), not letters(A,L).
