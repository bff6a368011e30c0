%! Give each letter a number from 1 to the number of letters.
%@ clue sums: sums
%@ answer values: values

letter(L) :- sums(_,_,L).
number(N) :- letter(L), N = #count { K : letter(K), K <= L }.

1 { values(L,N) : number(N) } 1 :- letter(L).

#show number/1.
