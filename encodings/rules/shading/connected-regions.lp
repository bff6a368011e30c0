%! The regions hang together through {member} cells that share an edge. The regions must be facts.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

&meeting_regions(member).

region(R)  :- regions(_,R).
reached(R) :- R = #min { Q : region(Q) }.
reached(Q) :- reached(R), meet(R,Q).
reached(R) :- reached(Q), meet(R,Q).

:- region(R), not reached(R).
