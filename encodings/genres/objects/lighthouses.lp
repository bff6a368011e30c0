%! Place ships in some cells.
%@ genre Lighthouses
%@ text Place ships of one cell each in cells without a number. Ships do not touch each other, not even at a corner. A
%@ text number is a lighthouse, and tells how many ships its row and its column have together. Every ship is in line
%@ text with a lighthouse.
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
