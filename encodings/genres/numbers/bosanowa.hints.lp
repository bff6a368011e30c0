%@ size 5x5
%@ setter blocks: keep 25%
%@ setter numbers: 1..12 100%

#program shortcut(facts).
printed(C) :- numbers(C).
&fibonacci_limits(printed).
allowed(C,1..Most) :- ceiling(C,Most).

#program draft.
allowed(C,1..12) :- cell(C).

#program layout.
&bosanowa_layout.
