% Which cells get a digit, and which digits they can get.

%@ rule one-to-nine
%! Write a digit from 1 to 9 in every cell.
%@ answer digits: digits 1..

{ digits(C,1..9) } 1 :- cell(C).

:- cell(C), not digits(C).

%@ rule region-size-digits
%! One cell of each region holds a digit, which tells how many cells the region has. All other cells stay empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&region_sizes.

{ digits(C,N) } :- regions(C,R), cell(C), size(R,N).

:- region(R), #count { C : regions(C,R), digits(C) } != 1.

%@ rule some-digits
%! Write digits in some cells. It exports what `question-marks` does.
%@ helper
%@ example allowed(C,1..4) :- cell(C).  &some_digits(allowed).  &connected(filled).
%@ input allowed: relation 2
%@ answer digits: digits

{ digits(C,V) : allowed(C,V) } 1 :- cell(C).

&question_marks(allowed).

#show value/2.  #show filled/1.

%@ rule question-marks
%! A question mark stands for a digit that is allowed(C,V) there, and is not written. It exports value(C,V) and
%! filled(C) for the digits, written or not.
%@ helper
%@ input allowed: relation 2
%@ clue unknown: marks
%@ answer digits: digits
%@ glyph question-mark: text "?"
%@ draw unknown: question-mark
%@ setter unknown: none

1 { value(C,V) : allowed(C,V) } 1 :- unknown(C).

value(C,V) :- digits(C,V).
filled(C)  :- value(C,_).

:- unknown(C), digits(C).

#show value/2.  #show filled/1.

%@ rule anchored-digits
%! Every cell holds a positive number, which is the printed one where there is one.
%@ helper
%@ example allowed(C,1..2*N) :- cell(C), numbers(_,N).  &anchored_digits(allowed).
%@ input allowed: relation 2
%@ clue numbers: numbers told 1..
%@ answer digits: digits 1..
%@ unbounded numbers
%@ draw numbers: plain
%@ draw digits: none

% This serves genres whose numbers have no limit but what follows from the printed ones.
&spread(numbers, adj).
&reject("no number is printed in the area of {C:cell}, so its numbers have no limit") :- cell(C), not reached(C).

{ digits(C,V) : allowed(C,V) } 1 :- cell(C).

:- cell(C), not digits(C).
:- numbers(C,N), not digits(C,N).

#program picture.
&draw(plain,C,V) :- digits(C,V), not numbers(C,V).
