%! Divide the board into parts that hold one symbol each and are no rectangles. Parts with the same symbol differ in
%! shape, and together fill no 2×2 square.
%@ genre Narrowfence
%@ also narrow
%@ text Divide the[ white{blocks}] cells into connected parts that hold one symbol each. No part is a rectangle. Parts
%@ text with the same symbol differ in shape, even if one is turned or mirrored. No 2×2 square lies wholly in parts with
%@ text the same symbol, nor in a single part.
%@ source puzz.link
%@ needs square
%@ clue symbols: symbols circle plus cross diamond
%@ answer parts: parts
%@ draw symbols: circle=white-circle plus=plus cross=cross diamond=diamond

&blocks.

under(C,K) :- covered(C,K).
:- square(A,B,C,D), under(A,K), under(B,K), under(C,K), under(D,K).

#program plain.
&unlike_ragged_parts.

%@ rule unlike-ragged-parts
%! Parts that hold one symbol each and are no rectangles. Those with the same symbol differ in shape. It exports
%! covered(C,K): the part of C has the symbol K.
%@ helper
%@ needs square
%@ clue symbols: symbols circle plus cross diamond
%@ answer parts: parts

&partition_around(symbols).
covered(C,K) :- owns(S,C), symbols(S,K).

&ragged_parts.
:- symbols(S), not ragged(S).

alike(S,T) :- symbols(S,K), symbols(T,K), S < T.
&congruence(owns, alike).
:- congruent(S,T).

#show covered/2.
