%@ rule mine-clues
%@ setter numbers: 0..8

%@ rule neighbour-heights
#program redundant.
:- digits(C), height(C,V), not digits(C,V).
:- cell(C), #count { V : digits(C,V) } > 1.
