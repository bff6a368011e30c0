%! Place stars in some cells, and join stars by lines. A line runs along a row or a column, and passes no star or block.
%@ genre Seiza
%@ text Put one star into each outlined region. Stars do not touch, not even at a corner. Then join all the stars into
%@ text one network by straight lines along rows and columns. Lines do not cross each other, and neither stars nor lines
%@ text enter black cells. A number tells how many lines end at the star of its region.
%@ source classic
%@ needs square
%@ answer stars: marks
%@ answer lines: link marks
%@ key layers stars
%@ draw stars: star

&blocks.

{ stars(C) } :- cell(C).
&spans(stars).
{ lines(A,B) } :- span(A,B).

&per_region(stars, count(1)).
&no_touch(stars).
&uncrossed_links(lines).
&one_network(stars, lines).
&star_degrees.

%@ rule star-degrees
%! A number in a region tells how many lines end at a star in it.
%@ needs square
%@ clue regions: regions
%@ clue counts: numbers 0..4
%@ answer stars: marks
%@ answer lines: link marks
%@ draw counts: region-corner

&region_numbers.

arm(A,e; B,w) :- lines(A,B), A/1000 = B/1000.
arm(A,s; B,n) :- lines(A,B), A/1000 < B/1000.
wanted(C,N)   :- told(R,N), regions(C,R), stars(C).

:- wanted(C,N), #count { D : arm(C,D) } != N.
