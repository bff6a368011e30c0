%@ size 5x5
%@ setter numerators, denominators: keep
%@ setter dots: 1..3 keep
%@ setter parts: 45%

#program setter.
% Fractions in their lowest terms, on cells without dots.
usual(1,(1;2;3;4); 2,(1;3); 3,(2;4); 4,3).
{ picked(C,N,D) : usual(N,D) } 1 :- cell(C).
numerators(C,N)   :- picked(C,N,_).
denominators(C,D) :- picked(C,_,D), D > 1.
:- numerators(C), dots(C).
:- owns(S,S), #count { C : owns(S,C) } > 5.
