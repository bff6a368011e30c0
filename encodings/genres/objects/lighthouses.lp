%! Place ships in some cells.
%@ genre Lighthouses
%@ source LM 2017, round 4
%@ clue numbers: numbers
%@ answer ships: marks
%@ draw numbers: circled
%@ draw ships: ship

{ ships(C) } :- cell(C).

&empty_numbers(ships).
&no_touch(ships).
&cross_counts(ships).
&in_line_with_number(ships).

%@ rule cross-counts
%! A number tells how many {member} cells its row and its column have together.
%@ input member: cells = black
%@ clue numbers: numbers

cross(C,B) :- numbers(C), line(L,C), line(L,B).
&window_counts(numbers, cross, member).

%@ rule in-line-with-number
%! Every {member} cell has a number in its row or in its column.
%@ input member: cells = black
%@ clue numbers: numbers

watched(L) :- line(L,C), numbers(C).

:- member(C), not watched(L) : line(L,C).
