% Lines whose digits form a pattern.

%@ rule palindromes
%! Every cell of a grey line holds a digit, and the line reads the same from both ends.
%@ input digit: digits = digits
%@ clue palindromes: path marks
%@ draw palindromes: wide-line

&line_cells(palindromes, digit).
pair(A,B) :- mirrored(_,_,A,B).
&equal_digits(pair, digit).

%@ rule renban-lines
%! The cells of a purple line hold consecutive digits in any order, each of them once.
%@ reading A cell that the line passes twice counts once.
%@ input digit: digits = digits
%@ clue renbans: path marks
%@ draw renbans: purple-line

&line_cells(renbans, digit).
&distinct_digits(on, digit).

:- holds(L,V), holds(L,W), V < W, #count { C : on(L,C) } <= W-V.

%@ rule nabner-lines
%! Every cell of a yellow line holds a digit, and no two digits anywhere on it are equal or differ by 1.
%@ reading A cell that the line passes twice counts once.
%@ input digit: digits = digits
%@ clue nabners: path marks
%@ glyph yellow-line: through width .28 pen yellow
%@ draw nabners: yellow-line

&line_cells(nabners, digit).
&distinct_digits(on, digit).

:- holds(L,V), holds(L,V+1).

%@ rule entropic-lines
%! Every cell of an orange line holds a digit, and no three cells that follow each other on it have two low, two middle
%! or two high digits. Low is the first third of the digits from 1 to the length of a row, and high the last third.
%! [Here the thirds are those of the digits from 1 to {highest}.]
%@ reading A third is rounded to the nearest number, so the middle band takes up the difference.
%@ input digit: digits = digits
%@ clue entropics: path marks
%@ param highest: number 1.. = null
%@ draw entropics: orange-line

top(N) :- highest(N).
top(N) :- cols(N), not highest(_).

band(C,low)    :- digit(C,V), top(N), V <= (N+1)/3.
band(C,middle) :- digit(C,V), top(N), (N+1)/3 < V <= N-(N+1)/3.
band(C,high)   :- digit(C,V), top(N), V > N-(N+1)/3.

&line_cells(entropics, digit).
&cycling_classes(entropics, band).

%@ rule modular-lines
%! Every cell of a red line holds a digit, and any three that follow each other on it leave different remainders when
%! divided by 3.
%@ input digit: digits = digits
%@ clue modulars: path marks
%@ draw modulars: red-line

remainder(C,(V\3+3)\3) :- digit(C,V).

&line_cells(modulars, digit).
&cycling_classes(modulars, remainder).

%@ rule cycling-classes
%! Cells that are one or two steps apart on a path(L,I,C) differ in their class(C,K).
%@ helper
%@ example &cycling_classes(snakes, colour).
%@ input path: relation 3
%@ input class: relation 2

near(A,B) :- path(L,I,A), Steps = 1..2, path(L,I+Steps,B).

:- near(A,B), class(A,K), not not class(B,K).
