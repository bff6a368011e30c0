%! Place stars in some cells.
%@ genre Star Battle
%@ source GP 2024
%@ clue regions: regions
%@ param stars: number as quota = 2
%@ answer stars: marks
%@ key first-column stars
%@ size 10x10
%@ solver --sign-def=pos
%@ setter regions: one-a-row

{ stars(C) } :- cell(C).

&per_line(stars, count(quota)).
&per_region(stars, count(quota)).
&no_touch(stars).

#program setter.
&room_for_stars(count(quota)).
