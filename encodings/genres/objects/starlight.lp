%! Place stars and clouds in some cells without a planet, one at most in each.
%@ genre Starlight
%@ text Place {star_quota} star(s) and {cloud_quota} cloud(s) in each row and each column, in cells without a planet and
%@ text at most one in a cell. A star shines along its row and column up to the first planet or cloud. A quarter of a
%@ text planet is white exactly when light falls on at least one of its two outer sides; otherwise it is black.
%@ source GP 2024
%@ clue planets: flags nw ne se sw dark
%@ param stars: number as star_quota = 1
%@ param clouds: number as cloud_quota = 1
%@ answer stars: marks
%@ answer clouds: marks
%@ draw planets: planet
%@ draw stars: star
%@ draw clouds: cloud
%@ key marks stars=S clouds=C

{ stars(C); clouds(C) } 1 :- cell(C), not planets(C).

&per_line(stars, count(star_quota)).
&per_line(clouds, count(cloud_quota)).
&lit_planets.

%@ rule lit-planets
%! A star shines along its row and column up to the first planet or cloud.
%! A quarter of a planet is white exactly when light falls on one of its two sides.
%@ clue planets: flags nw ne se sw dark
%@ answer stars: marks
%@ answer clouds: marks

side(nw,(n;w)).  side(ne,(n;e)).  side(se,(s;e)).  side(sw,(s;w)).

% clear(P,D,C): nothing stands between the planet P and the cell C, which lies in direction D.
clear(P,D,C) :- planets(P), step(P,D,C), not planets(C).
clear(P,D,C) :- clear(P,D,B), not clouds(B), step(B,D,C), not planets(C).
lit(P,D)     :- clear(P,D,C), stars(C).

:- planets(P), side(Quarter,D), lit(P,D), not planets(P,Quarter).
:- planets(P,Quarter), not lit(P,D) : side(Quarter,D).
