%! The cells C that each circle touches(S,C), where S is the sum of its top left and its bottom right cell.
%@ helper
%@ clue centers: points

touches(A+B,(A;B))        :- centers(A,B).
touches(A+B,(A+1;A+1000)) :- centers(A,B), B = A+1001.

#show touches/2.
