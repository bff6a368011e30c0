%! A number is black, and tells the size of its island. The islands that hang together through corners have the sizes
%! 1, 2 and so on, each once, and are at least two.
%@ genre Archipelago
%@ text Shade some cells; those with a clue are among them. A connected group of shaded cells is an island, and a number
%@ text tells the size of its island. Islands that hang together through corners form an archipelago. Each archipelago
%@ text has at least two islands, and their sizes are 1, 2, 3 and so on, each once and with none left out.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: shade

&shading.

&as_parts(black).
&parts_up_to(group, most(largest)).

:- numbers(C), not black(C).
:- numbers(C,N), not size(C,N).

offers(C,N) :- size(C,N).
offers(B,N) :- offers(A,N), touch(A,B), black(B).
:- size(C,N), N > 1, not offers(C,N-1).
:- size(C,1), not offers(C,2).

move(A,B) :- touch(A,B), black(B).
&spread(head, move).
named(H,N) :- head(H), size(H,N).
:- reaches(G,H), G < H, named(G,N), named(H,N).

#program plain.
% An island needs room for all smaller ones. One of N cells takes 2N+2√N cell sides or more, and shares none.
root(N,S)   :- cells(Cells), N = 1..Cells, N <= 2*Cells/(N+1), S = 2..N+1, S*S >= 4*N, (S-1)*(S-1) < 4*N.
fits(M)     :- root(M,_), rows(R), cols(K), #sum { 2*N+S,N : root(N,S), N <= M } <= 2*R*K+R+K.
largest(M)  :- M = #max { 1; N : fits(N) }.
