% What the constraints of variant Sudoku share. These hold for any digits, with empty cells, and for unknown clues.

%@ rule distinct-digits
%! No digit occurs twice in a window(K,C). It exports holds(K,V): the window K has the digit V.
%@ helper
%@ example &distinct_digits(line, digits).
%@ input window: relation 2
%@ input digit: digits = digits

&window_distinct(window, digit).

#show holds/2.

%@ rule rising-digits
%! For each rise(A,B,Least), both cells hold a digit, and that of B is greater by at least Least.
%@ helper
%@ example &rising_digits(rise, digits).
%@ input rise: relation 3
%@ input digit: digits = digits

:- rise(A,B,_), not digit(A).
:- rise(A,B,Least), digit(A,V), #count { W : digit(B,W), W-V >= Least } = 0.

%@ rule equal-digits
%! For each pair(A,B), both cells hold the same digit.
%@ helper
%@ example &equal_digits(pair, digits).
%@ input pair: relation 2
%@ input digit: digits = digits

:- pair(A,B), not digit(A).
:- pair(A,B), digit(A,V), not digit(B,V).

%@ rule digit-sums
%! For each total(K,N), the terms term(K,Id,C,Factor) add up to N. A term is the digit in C times the factor, or 0.
%@ helper
%@ example &digit_sums(total, term, digits).
%@ input total: relation 2
%@ input term: relation 4
%@ input digit: digits = digits

&thresholds(digit).

:- total(K,N), #sum { F,Id,C,T : term(K,Id,C,F), reaches(C,T); F*V,Id,C : term(K,Id,C,F), beyond(C,V) } != N.

%@ rule thresholds
%! A digit in steps. It exports reaches(C,T) for each T from 1 to the digit, up to 30, and beyond(C,V) for the rest.
%@ helper
%@ example &thresholds(digits).
%@ input digit: digits = digits

% Steps let the search see the bounds of a sum. The rest is one piece, so that the size of a digit costs nothing.
reaches(C,V)   :- digit(C,V), 0 < V <= 30.
reaches(C,30)  :- digit(C,V), V > 30.
reaches(C,T-1) :- reaches(C,T), T > 1.
beyond(C,V-30) :- digit(C,V), V > 30.
beyond(C,V)    :- digit(C,V), V < 0.

#show reaches/2.  #show beyond/2.

%@ rule line-cells
%! Every cell of a line(L,I,C) holds a digit. It exports length(L,N); on(L,C); joined(L,A,B), if B follows A;
%! ends(L,A,B); inner(L,I,C), for the other cells; and mirrored(L,I,A,B): the Ith cells from both ends.
%@ helper
%@ example &line_cells(thermometers, digits).
%@ input path: relation 3
%@ input digit: digits = digits

length(L,N)       :- path(L,N,_), not path(L,N+1,_).
on(L,C)           :- path(L,_,C).
joined(L,A,B)     :- path(L,I,A), path(L,I+1,B).
ends(L,A,B)       :- path(L,1,A), length(L,N), path(L,N,B).
inner(L,I,C)      :- path(L,I,C), I > 1, path(L,I+1,_).
mirrored(L,I,A,B) :- path(L,I,A), length(L,N), 2*I <= N, path(L,N+1-I,B).

:- path(_,_,C), not digit(C).

#show length/2.  #show on/2.  #show joined/3.  #show ends/3.  #show inner/3.  #show mirrored/4.
