%! Place stars and clouds in some cells without a planet, one at most in each.
%@ genre Starlight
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
%@ setter planets: 20%
%@ size 8x8

{ stars(C); clouds(C) } 1 :- cell(C), not planets(C).

&per_line(stars, count(star_quota)).
&per_line(clouds, count(cloud_quota)).
&lit_planets.
