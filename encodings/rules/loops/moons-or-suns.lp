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
