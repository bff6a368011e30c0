%! Seven words that use ten letters between them, and their totals.
%@ helper
%@ clue sums: sums
%@ answer values: values

#program setter.
letter("A";"E";"I";"L";"N";"O";"P";"R";"S";"T").
five("A","P","P","L","E"; "L","I","O","N","S"; "P","I","A","N","O"; "T","R","A","I","N"; "S","T","O","N","E";
     "P","E","A","R","L"; "O","N","I","O","N"; "S","N","A","I","L"; "O","T","T","E","R"; "P","I","L","O","T";
     "O","P","E","R","A"; "S","P","O","O","N"; "P","A","S","T","A"; "S","O","L","A","R"; "P","L","A","N","T").
four("S","T","A","R"; "R","A","I","N"; "R","O","S","E"; "S","A","L","T"; "L","O","O","P"; "N","E","S","T";
     "P","I","N","E"; "I","R","O","N"; "T","R","E","E"; "S","A","I","L"; "P","O","E","T"; "T","I","L","E").

spells(X,1,A; X,2,B; X,3,C; X,4,D; X,5,E) :- five(A,B,C,D,E), X = (A,B,C,D,E).
spells(X,1,A; X,2,B; X,3,C; X,4,D)        :- four(A,B,C,D), X = (A,B,C,D).

word(1..7).
1 { takes(W,X) : spells(X,1,_) } 1 :- word(W).
sums(W,I,L) :- takes(W,X), spells(X,I,L).

:- spells(X,1,_), #count { W : takes(W,X) } > 1.
:- letter(L), not sums(_,_,L).

1 { values(L,1..10) } 1 :- letter(L).

upto(W,0,0)   :- word(W).
upto(W,I,S+N) :- upto(W,I-1,S), worth(W,I,N).
worth(W,I,N)  :- sums(W,I,L), values(L,N).
sums(W,Total) :- upto(W,I,Total), I >= 4, not sums(W,I+1,_).
