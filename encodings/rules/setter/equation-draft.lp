%! Six true equations, each with two operations on small numbers, that use all ten digits.
%@ helper
%@ clue equations: equations
%@ answer values: values

#program setter.
symbol("A";"B";"C";"D";"E";"F";"G";"H";"I";"J").
equation(1..6).
1 { values(S,0..9) } 1 :- symbol(S).

1 { term(E,1,10..99) } 1 :- equation(E).
1 { term(E,2,2..19) } 1  :- equation(E).
1 { term(E,3,2..9) } 1   :- equation(E).
1 { equations(E,I,(plus;minus;times;over)) } 1 :- equation(E), I = 2..3.
equations(E,1,start)  :- equation(E).
equations(E,4,equals) :- equation(E).

upto(E,1,N)   :- term(E,1,N).
upto(E,I,M+N) :- upto(E,I-1,M), term(E,I,N), equations(E,I,plus).
upto(E,I,M-N) :- upto(E,I-1,M), term(E,I,N), equations(E,I,minus), M > N.
upto(E,I,M*N) :- upto(E,I-1,M), term(E,I,N), equations(E,I,times), M*N < 400.
upto(E,I,M/N) :- upto(E,I-1,M), term(E,I,N), equations(E,I,over), M\N = 0.
number(E,I,N) :- term(E,I,N).
number(E,4,N) :- upto(E,3,N).
:- equation(E), not upto(E,3,_).

digit(E,I,P,N/10**P\10) :- number(E,I,N), P = 0..2, N >= 10**P.
equations(E,I,P,S)      :- digit(E,I,P,D), values(S,D).
:- D = 0..9, not digit(_,_,_,D).
