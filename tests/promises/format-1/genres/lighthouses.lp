%! Place ships in some cells.
%@ genre Lighthouses
%@ source LM 2017, round 4
%@ clue numbers: numbers
%@ answer ships: marks
%@ draw numbers: circled
%@ draw ships: ship
%@ setter numbers: 0..6 15%
%@ size 10x10

{ ships(C) } :- cell(C).

&empty_numbers(ships).
&no_touch(ships).
&cross_counts(ships).
&in_line_with_number(ships).
