%! The order of the cells along the spiral: the clue's, or else clockwise and inward from the top left.
%@ helper
%@ clue spiral: numbers 1.. told
%@ draw spiral: spiral
%@ needs square
%@ setter spiral: none

drawn :- spiral(_).

&reject("the spiral leaves out {C:cell}") :- drawn, cell(C), not spiral(C).
&reject("the spiral has the number {I} at {C:cell}, but only {N} cells") :- spiral(C,I), cells(N), I > N.
&reject("the spiral has the number {I} more than once") :- spiral(_,I), #count { C : spiral(C,I) } > 1.

% A position in the Dth ring from the outside, Y down and X across from that ring's top left; the ring is S wide.
placed(C,N-2*D,Y-1-D,X-1-D) :- at(C,Y,X), cols(N), D = #min { E : E = (Y-1;X-1;N-Y;N-X) }.

order(I,C)                 :- spiral(C,I).
order(N*N-S*S+1+Y+X,C)     :- not drawn, cols(N), placed(C,S,Y,X), Y <= X.
order(N*N-S*S+4*S-3-Y-X,C) :- not drawn, cols(N), placed(C,S,Y,X), Y > X.

#show order/2.
