%! Draw a level or an upright bar through every cell.
%@ genre Juosan
%@ text Draw a level or an upright bar through every cell. Three cells in a row never all have upright bars, and three
%@ text cells in a column never all have level bars. A number in an outlined region is the count of its level bars, of
%@ text its upright bars, or of both.
%@ source classic
%@ reading A number may count the rarer bars. puzz.link's checker wants it to count the commoner ones.
%@ needs square

&placing_bars.
&no_three_parallel.
&bar_counts.

%@ rule no-three-parallel
%! No three bars lie side by side.
%@ needs square
%@ answer bars: symbols level upright

sideways(level,s; upright,e).

:- sideways(Bar,D), step(A,D,B), step(B,D,C), bars(A,Bar), bars(B,Bar), bars(C,Bar).

%@ rule bar-counts
%! A number in a region is the count of its level bars, or of its upright bars.
%@ clue regions: regions
%@ clue counts: numbers
%@ answer bars: symbols level upright
%@ draw counts: region-corner

&region_numbers.

met(R,N) :- told(R,N), Bar = (level;upright), #count { C : regions(C,R), bars(C,Bar) } = N.
:- told(R,N), not met(R,N).
