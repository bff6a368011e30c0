%@ genre Renban
%@ source LM 2017, round 6
%@ reading A region repeats no digit.
%@ size 7x7
%@ solver --trans-ext=no --eq=0
%@ clue regions: regions
%@ answer digits: digits
%@ setter regions: 2..4
%@ setter digits: given

&latin.
&consecutive_regions(digits).

#program redundant.
% Search alone is slow to see that a region has more cells than there are digits.
:- regions(_,R), cols(N), #count { C : regions(C,R) } > N.
