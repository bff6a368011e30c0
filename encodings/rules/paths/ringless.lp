% Lines that close no ring. On a flat board, a ring would cut something off from the outside.

%@ rule encloses-nothing
%! The lines close no ring.
%@ needs square
%@ input lines: lines

crossed(C,D) :- leaving(C,D,A,B), lines(A,B).

free(P; Q) :- side(C,D,P,Q), not ahead(C,D,_).
free(Q)    :- free(P), side(C,D,P,Q), not crossed(C,D).
free(P)    :- free(Q), side(C,D,P,Q), not crossed(C,D).

:- cell(C), vertex(C,se,P), not free(P).
