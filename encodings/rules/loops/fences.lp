%! Draw lines along the sides of the cells, so that they close into loops that neither touch nor cross.
%@ answer fence: fence

{ fence(C-1001,C-1000); fence(C-1,C); fence(C-1001,C-1); fence(C-1000,C) } :- cell(C).

track(A,B) :- fence(A,B).

&closed_lines(track).

:- not fence(_,_).

#show track/2.
