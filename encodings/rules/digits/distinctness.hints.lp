%@ rule distinct-values
#program redundant.
% Too few numbers for the symbols would take the search very long to see.
:- #sum { 1,symbol,S : values(S,_); -1,number,N : number(N) } > 0.
