%! Put black holes on some {member} cells, so that the masses in each row and each column are exactly {holes}.
%@ input member: cells = black
%@ param holes: list 1..
%@ answer digits: digits
%@ draw digits: circled

mass(M,N) :- holes(_,M), N = #count { I : holes(I,M) }.

{ digits(C,M) : mass(M,_) } 1 :- cell(C).

:- digits(C), not member(C).
:- line(L), mass(M,N), #count { C : line(L,C), digits(C,M) } != N.
