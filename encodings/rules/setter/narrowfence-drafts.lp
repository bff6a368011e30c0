% A Narrowfence is rarely unique unless its parts are as small as the rules allow.

%@ rule smallest-fences
%! Divide the {member} cells into parts, so that each symbol has the smallest shapes that there are. It exports
%! covered(C,K) for the symbol of a cell's part, joined(A,B) for its inner edges, and marked(C) for one cell of it.
%@ helper
%@ needs square
%@ input member: cells

&small_shapes.
bent((N,S),Y,X) :- shape((N,S),Y,X), shape((N,S),1,_), S != "O", S != "P".
&placements(bent, cell).

{ laid(P) } :- placement(P,_).
:- cell(C), #count { P : covers(P,C), laid(P); gap : not member(C) } != 1.

&form_edges(form).
joined(A+D,A+E) :- laid((F,A)), inner(F,D,E).

1 { covered(C,(circle;plus;cross;diamond)) } 1 :- member(C).
:- joined(A,B), covered(A,K), not covered(B,K).
:- joined(A,B), covered(B,K), not covered(A,K).
:- square(A,B,C,D), covered(A,K), covered(B,K), covered(C,K), covered(D,K).

starts(A,S) :- laid(((S,_),A)).
used(K,S)   :- starts(A,S), covered(A,K).
:- used(K,S), #count { A : starts(A,S), covered(A,K) } > 1.
:- used(K,(N,_)), bent((M,S),1,_), M < N, not used(K,(M,S)).

% The part that starts at A has its Ith cell marked.
nth(F,I,D)     :- form(F,D), I = #count { E : form(F,E), E <= D }.
holds(A,I,A+D) :- laid((F,A)), nth(F,I,D).
1 { spot(A,I) : holds(A,I,_) } 1 :- starts(A,_).
marked(C)      :- holds(A,I,C), spot(A,I).

#show covered/2.  #show joined/2.  #show marked/1.

%@ rule narrowfence-blocks
%! Blocks in the gaps between such parts. A large board with few blocks has too many ways to be divided.
%@ helper
%@ clue blocks: blocks

#program setter.
&scattered_blocks.
open(C) :- cell(C), not blocks(C).
&smallest_fences(open).
:- cells(N), #count { C : cell(C), blocks(C) } > 2*N/7.
:- cells(N), N > 64, #count { C : cell(C), blocks(C) } < N/4.
