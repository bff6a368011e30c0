%! Place stars in some cells.
%@ genre Binary Stars
%@ text Place one star in each row and each column. Stars do not touch, not even at a corner. Each dot lies exactly
%@ text halfway between the centres of two stars. Not every such point has a dot.
%@ source GP 2024
%@ clue dots: points center edge corner
%@ answer stars: marks
%@ draw dots: dot
%@ draw stars: star
%@ key first-column stars

{ stars(C) } :- cell(C).

&per_line(stars, count(1)).
&no_touch(stars).
&midpoints(stars).

%@ rule midpoints
%! Each dot lies halfway between two {member} cells.
%@ input member: cells = stars
%@ clue dots: points center edge corner
%@ needs square

halfway(A,B) :- dots(A,B), member(C), C < A+B-C, member(A+B-C).

:- dots(A,B), not halfway(A,B).
