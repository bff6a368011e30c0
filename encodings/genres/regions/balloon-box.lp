%! Divide the grey cells into rectangles, and tie each to one number by a line through white cells. The number tells its
%! size. The lines use every white cell once.
%@ genre Balloon Box
%@ also balloon
%@ text Divide the grey cells into rectangles, the balloons. From each number, draw a string through the centres of
%@ text neighbouring white cells, which ends in the first grey cell that it enters. Every balloon has exactly one string,
%@ text and as many cells as that string's number says. Every white cell is used by exactly one string, once.
%@ text [A string never runs beside itself{taut}.]
%@ source puzz.link
%@ key layers lines
%@ needs square
%@ clue grey: marks
%@ clue numbers: numbers 1..
%@ param taut: flag = false
%@ answer parts: parts
%@ answer lines: lines
%@ draw grey: grey

&reject("the number at {C:cell} stands on a grey cell") :- numbers(C), grey(C).

parts(C)       :- grey(C).
{ parts(A,B) } :- edge(A,B), grey(A), grey(B).
&all_rectangles.

{ lines(A,B) } :- edge(A,B), not grey(A).
{ lines(A,B) } :- edge(A,B), not grey(B).
:- numbers(C), #count { A,B : link(C,A,B), lines(A,B) } != 1.
:- cell(C), not grey(C), not numbers(C), #count { A,B : link(C,A,B), lines(A,B) } != 2.

% A number owns its string and its balloon.
leads(A,B; B,A) :- parts(A,B).
leads(A,B)      :- lines(A,B), not grey(A).
leads(B,A)      :- lines(A,B), not grey(B).
owns(S,S)       :- numbers(S).
owns(S,B)       :- owns(S,A), leads(A,B), near(S,B).

:- owns(S,A), leads(A,B), not near(S,B).
:- cell(C), #count { S : owns(S,C) } != 1.
&window_counts(numbers, owns, grey).

:- taut, owns(S,A), edge(A,B), owns(S,B), not grey(A), not grey(B), not lines(A,B).

#program plain.
near(S,C) :- numbers(S), cell(C).
