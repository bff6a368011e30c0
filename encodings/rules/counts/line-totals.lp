% Counts along rows and columns.

%@ rule per-line
%! Each row and each column has exactly {count} {member} cell(s).
%@ input member: cells = black
%@ param count: number

:- line(L), count(N), #count { C : line(L,C), member(C) } != N.

%@ rule line-counts
%! A number beside the board tells how many {member} cells its row or column has.
%@ input member: cells = black
%@ clue sides: outside

:- sides(O,N), #count { C : view(O,_,C), member(C) } != N.

%@ rule tally
%! Counts marked positions along the lines of sight.
%@ helper
%@ input marked: relation 2
%@ input limit: relation 2

% tally(O,I,K): K or more of the first I positions seen from O are marked(O,I). It counts up to limit(O,K).
tally(O,0..N,0) :- limit(O,_), depth(O,N).
tally(O,I+1,K)  :- tally(O,I,K), K > 0, depth(O,N), I < N.
tally(O,I,K+1)  :- tally(O,I-1,K), marked(O,I), limit(O,Most), K < Most.

#show tally/3.
