%! For each total(K,N), the digits in the window K add up to N. Where all these sums together are nearly as great, or as
%! small, as different digits in each box allow, this lets the search see it. Totals and windows must be facts.
%@ helper
%@ input total: relation 2
%@ input window: relation 2
%@ input digit: digits = digits

&usual_boxes.
&thresholds(digit).

% The group (Box,L) has the cells of the box that are in L sums or more, so a cell is in as many groups as sums.
times(C,W)        :- cell(C), W = #count { K : total(K,_), window(K,C) }.
member((Box,L),C) :- times(C,W), L = 1..W, boxed_in(Box,C).
place(G,1..Size)  :- member(G,_), Size = #count { C : member(G,C) }.

grand(S) :- S = #sum { N,K : total(K,N) }.
tight    :- grand(S), cols(Top), #sum { N+1-J,G,J : place(G,J), cols(N) } <= S+Top.
tight    :- grand(S), cols(Top), #sum { J,G,J : place(G,J) } >= S-Top.

% The bounds hold while each box has different digits up to the length of a row. Sudoku's own rule has this very count,
% so there the solver knows from the start that nothing is unusual.
unusual :- tight, boxed_in(Box,A), digit(A,V), #count { C : boxed_in(Box,C), digit(C,V) } > 1.
unusual :- tight, member(_,C), digit(C,V), cols(Top), not 0 <= V <= Top.
unusual :- tight, cols(Top), Top > 30.

% ranked(G,J,T): the Jth greatest digit of the group reaches T.
ranked(G,J,T) :- tight, place(G,J), cols(Top), T = 1..Top+1-J, #count { C : member(G,C), reaches(C,T) } >= J.

:- ranked(G,J+1,T), J > 0, not ranked(G,J,T+1), not unusual.
:- ranked(G,J,T), T > 1, not ranked(G,J,T-1).
:- tight, grand(S), #count { G,J,T : ranked(G,J,T) } != S, not unusual.
