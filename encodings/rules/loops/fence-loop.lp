%! Draw one loop along the sides of the cells. It neither touches nor crosses itself.
%@ answer fence: fence

{ fence(C-1001,C-1000); fence(C-1,C); fence(C-1001,C-1); fence(C-1000,C) } :- cell(C).

track(A,B) :- fence(A,B).
used(P)    :- fence(P,_).

&closed_lines(track).
&one_line(track, used).
