%@ setter top, bottom, left, right: 1..5 25%
%@ setter numbers: 1..15 10%
%@ size 8x8

%@ rule laser-sums
#program redundant.
:- sides(O), #count { C : hits(O,C) } != 1.
