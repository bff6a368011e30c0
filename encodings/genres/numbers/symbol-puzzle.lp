%@ genre Symbol Puzzle
%@ text Replace each letter by a digit from 0 to 9, and different letters by different digits, so that every equation
%@ text holds when it is worked out from left to right. No division leaves a remainder, and a number of several digits
%@ text does not start with 0.
%@ source LM 2017, round 4
%@ reading Division is exact and never by zero, a step may be negative, and a lone symbol may be 0.
%@ board none

&distinct_values.

#program plain.
&symbol_digits.
&no_leading_zero.
&true_equations.

%@ rule symbol-digits
%! Replace each symbol by a digit from 0 to 9.
%@ clue equations: equations
%@ answer values: values

symbol(S) :- equations(_,_,_,S).

1 { values(S,0..9) } 1 :- symbol(S).

%@ rule no-leading-zero
%! A number of several digits does not start with 0.
%@ input values: values
%@ clue equations: equations

:- equations(E,I,Place,S), Place > 0, not equations(E,I,Place+1,_), values(S,0).

%@ rule true-equations
%! Every equation holds when it is worked out from left to right. A step may be negative; a division leaves no
%! remainder and is never by zero.
%@ input values: values
%@ clue equations: equations

% Numbers are rows of digits in ten's complement, so none is too long. In the equation E, (E,term(I)) is the Ith
% number as written and (E,upto(I)) the result so far, whose size is below 10 to the power of bound(E,I,N).
&written_numbers(values).

bound(E,1,N)    :- length(E,1,N).
bound(E,I,B)    :- equations(E,I,over), bound(E,I-1,B).
bound(E,I,B+N)  :- equations(E,I,times), bound(E,I-1,B), length(E,I,N).
bound(E,I,B+1)  :- equations(E,I,(plus;minus)), bound(E,I-1,B), length(E,I,N), B >= N.
bound(E,I,N+1)  :- equations(E,I,(plus;minus)), bound(E,I-1,B), length(E,I,N), B < N.

% One place more than any result, or any quotient times its divisor, can fill.
place(E,0..B)   :- bound(E,_,B).
place(E,0..N)   :- length(E,_,N).
place(E,0..B+N) :- equations(E,I,over), bound(E,I,B), length(E,I,N).

known((E,term(I)),P,D) :- written(E,I,P,D).
known((E,term(I)),P,0) :- length(E,I,N), place(E,P), P >= N.

% A quotient is guessed, and checked by multiplying back. Its places from the bound up hold its sign.
{ known((E,upto(I)),P,0..9) } 1 :- equations(E,I,over), bound(E,I,B), P = 0..B-1.
{ negative(E,I) }               :- equations(E,I,over).
known((E,upto(I)),P,9) :- equations(E,I,over), bound(E,I,B), place(E,P), P >= B, negative(E,I).
known((E,upto(I)),P,0) :- equations(E,I,over), bound(E,I,B), place(E,P), P >= B, not negative(E,I).

before(E,2,(E,term(1)))   :- equations(E,2,_).
before(E,I,(E,upto(I-1))) :- equations(E,I,_), I > 2.

sum((E,upto(I)),X,1,(E,term(I)))                :- equations(E,I,plus), before(E,I,X).
sum((E,upto(I)),X,-1,(E,term(I)))               :- equations(E,I,minus), before(E,I,X).
product((E,upto(I)),X,(E,term(I)),N)            :- equations(E,I,times), before(E,I,X), length(E,I,N).
product((E,back(I)),(E,upto(I)),(E,term(I)),N)  :- equations(E,I,over), length(E,I,N).
&long_arithmetic(place, known, sum, product).

equal(X,(E,back(I))) :- equations(E,I,over), before(E,I,X).
equal(X,(E,term(I))) :- equations(E,I,equals), before(E,I,X).

:- equations(_,_,_,S), not values(S,_).
:- equal(X,Y), digit(X,P,D), not digit(Y,P,D).
:- equations(E,I,over), values(S,0) : equations(E,I,_,S).

%@ rule written-numbers
%! The Ith number of the equation E has length(E,I,N) places, with the digits written(E,I,Place,D). A symbol that stands
%! for 10 or more carries into the places before it.
%@ helper
%@ input values: values
%@ clue equations: equations

symbols(E,I,P+1) :- equations(E,I,P,_), not equations(E,I,P+1,_).
size(K)          :- values(_,V), K = 2..7, V >= 10**(K-1).
spare(K)         :- size(K), not size(K+1).

length(E,I,N)    :- symbols(E,I,N), not size(2).
written(E,I,P,D) :- equations(E,I,P,S), values(S,D), D < 10, not size(2).

length(E,I,N+K)     :- symbols(E,I,N), spare(K).
carry(E,I,0,0)      :- symbols(E,I,_), size(2).
column(E,I,P,V+K)   :- carry(E,I,P,K), equations(E,I,P,S), values(S,V).
column(E,I,P,K)     :- carry(E,I,P,K), symbols(E,I,N), length(E,I,Long), N <= P < Long.
carry(E,I,P+1,T/10) :- column(E,I,P,T).
written(E,I,P,T\10) :- column(E,I,P,T).

#show length/3.  #show written/4.
