%! corridor(First,Offset,C): C lies in the straight run of cells that starts at First and ends at a block or the edge.
%@ helper
%@ needs square

corridor(C,Offset,C)        :- cell(C), Offset = (1;1000), not cell(C-Offset).
corridor(F,Offset,C+Offset) :- corridor(F,Offset,C), cell(C+Offset).

#show corridor/3.
