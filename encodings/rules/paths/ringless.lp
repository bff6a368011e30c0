% Lines that close no ring. On a flat board, a ring would cut something off from the outside.

%@ rule encloses-nothing
%! The lines close no ring.
%@ needs square
%@ input lines: lines

&outer_posts(lines).

:- cell(C), vertex(C,se,P), not free(P).
