%! The {member} tetrominoes of two regions share no edge if they have the same shape, even turned or mirrored.
%@ input member: cells = black
%@ clue regions: regions

&tetromino_fits(member).
&meeting_regions(member).

:- meet(R,Q), shaped(R,S), shaped(Q,S).
