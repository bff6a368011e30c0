%! Place stars in some cells.
%@ genre Binary Stars
%@ source GP 2024
%@ clue dots: points center edge corner
%@ answer stars: marks
%@ draw dots: dot
%@ draw stars: star
%@ key first-column stars
%@ size 10x10

{ stars(C) } :- cell(C).

&per_line(stars, count(1)).
&no_touch(stars).
&midpoints(stars).
