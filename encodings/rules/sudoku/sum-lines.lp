% Lines whose digits add up.

%@ rule sum-arrows
%! Every cell of an arrow holds a digit, and those along it add up to the one in its circle.
%! Where it starts in a pill, the sum is the pill's digits read as one number.
%@ reading A pill is read in the order in which its cells are listed. The digits 1 and 12 make 112.
%@ input digit: digits = digits
%@ clue arrows: path marks
%@ clue pills: path marks
%@ glyph shaft: arrow-line; circle .36 fill white pen none; chars ""
%@ glyph bulb: circle .39 width .05 pen dark; chars "○"
%@ glyph pill: through width .84 pen grey; through width .72 pen white; chars "○" each
%@ draw arrows: shaft
%@ draw pills: pill

&line_cells(arrows, digit).

leaves(L,P) :- arrows(L,1,C), pills(P,_,C).

&reject("no arrow starts in the pill at {C:cell}") :- pills(P,1,C), not leaves(_,P).
&reject("the arrow at {C:cell} has no shaft") :- arrows(L,1,C), not arrows(L,2,_).

% A bulb is a circle, or a pill that has a few single digits and so is a sum of units, tens and hundreds.
size(P,N) :- pills(P,N,_), not pills(P,N+1,_).
long(P)   :- size(P,N), N > 3.
long(P)   :- pills(P,_,C), digit(C,V), not 0 <= V <= 9.

bulb(L,circle,C,1,1)    :- arrows(L,1,C), not leaves(L,_).
bulb(L,P,C,I,10**(N-I)) :- leaves(L,P), size(P,N), N <= 3, pills(P,I,C).
balance((L,P),0)        :- bulb(L,P,_,_,_), not long(P).
term((L,P),-I,C,-Worth) :- bulb(L,P,C,I,Worth).
term((L,P),I,C,1)       :- bulb(L,P,_,1,_), arrows(L,I,C), I > 1.

&digit_sums(balance, term, digit).

% Any other pill's digits are taken off the end of the shaft's sum. rest(L,P,I,N) is what is left for the first I.
upto(L,1,0)          :- leaves(L,P), long(P).
upto(L,I,N+V)        :- upto(L,I-1,N), arrows(L,I,C), digit(C,V).
shift(V,10**K)       :- digit(_,V), V >= 0, K = #count { 0; E : E = 1..6, 10**E <= V }.
rest(L,P,I,N)        :- leaves(L,P), length(L,K), upto(L,K,N), size(P,I).
rest(L,P,I-1,N/Base) :- rest(L,P,I,N), pills(P,I,C), digit(C,V), shift(V,Base), N\Base = V.

:- leaves(L,P), long(P), not rest(L,P,0,0).

#program picture.
&draw(bulb,path(L,1,C)) :- arrows(L,1,C), not leaves(L,_).

%@ rule double-arrows
%! Every cell of a line between two grey circles holds a digit, and those on the line have the same sum as the two
%! circled ones.
%@ reading A line with no cell between its circles asks for no sum.
%@ input digit: digits = digits
%@ clue double-arrows: path marks
%@ glyph grey-bulb: circle .38 fill light pen grey width .07; chars "◉"
%@ glyph double-arrow: through width .1 pen grey; grey-bulb first; grey-bulb last
%@ draw double-arrows: double-arrow

&line_cells(double_arrows, digit).

balance(L,0)       :- inner(L,_,_).
term(L,I,C,1)      :- inner(L,I,C).
term(L,first,A,-1) :- ends(L,A,_).
term(L,last,B,-1)  :- ends(L,_,B).

&digit_sums(balance, term, digit).

%@ rule zipper-lines
%! Every cell of a line with a dot in its middle holds a digit. All pairs that are equally far from the dot have the
%! same sum, which is the digit on the dot if that lies in a cell.
%@ input digit: digits = digits
%@ clue zippers: path marks
%@ glyph zipper: through width .14 pen purple; circle .2 middle fill purple pen none; chars "•" middle
%@ draw zippers: zipper

&line_cells(zippers, digit).

% The Ith pair is compared with each pair further in. The middle cell is the innermost of them.
part(L,I,first,A) :- mirrored(L,I,A,_).
part(L,I,last,B)  :- mirrored(L,I,_,B).
part(L,I,first,C) :- length(L,2*I-1), zippers(L,I,C).

balance((L,I,J),0)        :- part(L,I,first,_), part(L,J,first,_), I < J.
term((L,I,J),(I,Id),C,1)  :- balance((L,I,J),0), part(L,I,Id,C).
term((L,I,J),(J,Id),C,-1) :- balance((L,I,J),0), part(L,J,Id,C).

&digit_sums(balance, term, digit).
