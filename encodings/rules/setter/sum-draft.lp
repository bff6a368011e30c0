%! Seven words of four or five letters that use the letters A to J, and their totals.
%@ helper
%@ clue sums: sums
%@ answer values: values

#program setter.
letter("A";"B";"C";"D";"E";"F";"G";"H";"I";"J").
word(1..7).

1 { sums(W,I,L) : letter(L) } 1 :- word(W), I = 1..4+W\2.
:- letter(L), not sums(_,_,L).
:- word(W), letter(L), #count { I : sums(W,I,L) } > 2.

1 { values(L,1..10) } 1 :- letter(L).

upto(W,0,0)   :- word(W).
upto(W,I,S+N) :- upto(W,I-1,S), worth(W,I,N).
worth(W,I,N)  :- sums(W,I,L), values(L,N).
sums(W,Total) :- upto(W,4+W\2,Total).
