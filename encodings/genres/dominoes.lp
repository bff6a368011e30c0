%@ genre Dominoes
%@ source classic
%@ size 7x8
%@ clue numbers: numbers
%@ answer parts: parts

&domino_tiling.
&distinct_dominoes.

#program lemma.
% If the board has room for every pair that it shows, none can be left out.
&domino_faces(parts).
face(F) :- edge(A,B), numbers(A,M), numbers(B,N), M <= N, F = (M,N).
face(F) :- edge(A,B), numbers(A,M), numbers(B,N), M > N, F = (N,M).
full    :- cells(N), #count { F : face(F) } <= N/2, numbers(C,_) : cell(C).
:- full, face(F), not shows(F,_).
