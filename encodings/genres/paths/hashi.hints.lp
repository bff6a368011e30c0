%@ size 11x11
%@ setter numbers: keep 1..8
%@ setter bridges: 60%

#program setter.
% Circles leave room for their bridges, and spread over the board.
&no_adjacent(numbers).
:- line(L), rows(R), cols(K), R > 2, K > 2, not numbers(C) : line(L,C).
:- cell(C), ring(C,0,_), ring(C,4,_), not numbers(C), not numbers(B) : ring(C,_,B).
