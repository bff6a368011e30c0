%! Write digits from 1 to {max} in some cells. The numbers beside a row or column are the sums of its groups of digits,
%! in order; empty cells separate the groups, and a ? stands for any one sum.
%@ genre Japanese Sums
%@ also Japanische Summen
%@ text Write digits from 1 to {max} in some cells, none twice in a row or column. The numbers beside a row or column
%@ text are the sums of its groups of digits, in order, with at least one empty cell between two groups. [A dark cell
%@ text stays empty.{digits=x}] [A ? stands for any one sum.{sums=?}] [A * stands for any number of sums, or
%@ text none.{sums=*}]
%@ source LM 2017, round 4
%@ clue top, left: sequences as sums
%@ param max: number 1.. = 9
%@ answer digits: digits 1..
%@ draw digits: x=shade
%@ caption max: Digits: 1–{max}

{ digits(C,1..M) } 1 :- cell(C), max(M).

&distinct_lines(digits).
&group_sums(digits).

%@ rule group-sums
%! A clue lists the sums of the groups of digits in its line, in which no digit repeats.
%@ helper
%@ needs square
%@ input digit: digits = digits
%@ clue top, left: sequences as sums

start(O,I)   :- sums(O), view(O,I,C), facing(O,_,Offset), digit(C), not digit(C-Offset).
limit(O,K+1) :- sums(O,K).

&tally(start, limit).

inside(O,K,C) :- sums(O,K,N), N != any, view(O,I,C), tally(O,I,K), not tally(O,I,K+1), digit(C).
summed(O,K,V) :- inside(O,K,C), digit(C,V).

:- sums(O,K), depth(O,N), not tally(O,N,K).
:- sums(O,K), depth(O,N), tally(O,N,K+1).
:- sums(O,K,N), N != any, #sum { V : summed(O,K,V) } != N.

#show inside/3.  #show summed/3.
