%! Place diagonal mirrors in some cells.
%@ genre Kagami
%@ source LM 2017, round 4
%@ reading Every ray ends on a target.
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down
%@ draw sides: laser
%@ draw numbers: circled
%@ draw mirrors: up=slash down=backslash
%@ setter top, bottom, left, right: 1..5 25%
%@ setter numbers: 1..15 10%
%@ size 8x8

{ mirrors(C,up); mirrors(C,down) } 1 :- cell(C).

&empty_numbers(mirrors).
&no_touch(mirrors).
&laser_sums.
&used_mirrors.
