%@ genre Moon or Sun
%@ also moonsun
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It visits each region
%@ text exactly once. There it passes all moons and no sun, or all suns and no moon, and at least one symbol. Moon
%@ text regions and sun regions alternate along the loop. [It crosses no border inside a region.{walls}]
%@ source GP 2024
%@ reading The loop crosses each region's border exactly twice, so a board that is one region has no solution.
%@ answer lines: lines
%@ key turns lines

&loops.
&one_line(sure(entered)).
&regions_once.
&closed_walls.
&moons_or_suns.
&alternating_regions(sky).

%@ rule moons-or-suns
%! In each region the loop visits all moons and no sun, or all suns and no moon, and at least one symbol.
%@ clue regions: regions
%@ clue symbols: symbols moon sun
%@ input lines: lines
%@ draw symbols: moon=moon sun=sun

&reject("the symbol at {C:cell} lies in no region") :- symbols(C), not regions(C).

region(R)    :- regions(_,R).
holds(R,S,C) :- symbols(C,S), regions(C,R).
sky(R,S)     :- holds(R,S,C), lines(C).

:- region(R), not sky(R,moon), not sky(R,sun).
:- sky(R,moon), sky(R,sun).
:- holds(R,S,C), sky(R,S), not lines(C).

#show sky/2.

%@ rule alternating-regions
%! The loop visits different symbols in a region and in the next one along it.
%@ clue regions: regions
%@ input shown: relation 2
%@ input lines: lines
%@ requires shown: derived

loose(C) :- cell(C), not regions(C).

% left(R,C): the loop comes from the region R to the loose cell C, by way of loose cells alone.
beside(C,B) :- loose(C), lines(C,B).
beside(C,A) :- loose(C), lines(A,C).
left(R,C)   :- beside(C,A), regions(A,R).
left(R,C)   :- beside(C,A), left(R,A).

follow(R,Q) :- lines(A,B), regions(A,R), regions(B,Q), R != Q.
follow(R,Q) :- left(R,C), left(Q,C), R < Q.

:- follow(R,Q), shown(R,S), shown(Q,S).
