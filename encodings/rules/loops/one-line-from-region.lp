%! There is exactly one line, given that some line enters each region.
%@ helper
%@ clue regions: regions
%@ input lines: lines

% The first region leaves few places for the root.
start(R)  :- R = #min { Q : regions(_,Q) }.
anchor(C) :- start(R), regions(C,R), lines(C).
anchor(C) :- not regions(_), lines(C).

&one_line(lines, anchor).
