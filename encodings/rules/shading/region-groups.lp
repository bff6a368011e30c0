% Groups of cells inside regions. A wall is a piece of border that stands inside a region.

%@ rule whole-regions
%! In each region, either all cells are {member} cells or none is.
%@ example &whole_regions(black).
%@ input member: cells = black
%@ clue regions: regions

filled(R) :- regions(C,R), member(C).

:- filled(R), regions(C,R), cell(C), not member(C).

%@ rule in-every-region
%! Each region has at least one {member} cell.
%@ example &in_every_region(black).
%@ input member: cells = black
%@ clue regions: regions

filled(R) :- regions(C,R), member(C).

:- regions(_,R), not filled(R).

%@ rule apart-across-borders
%! No two {member} cells share an edge across a region border.
%@ example &apart_across_borders(black).
%@ input member: cells = black

&dividers.

:- thick(A,B), member(A), member(B).

%@ rule connected-in-regions
%! The {member} cells of a region are connected without crossing a border.
%@ example &connected_in_regions(black).
%@ input member: cells = black
%@ clue regions: regions

&leading_groups(member).

:- member(C), regions(C), not leading(C).

%@ rule leading-groups
%! It exports leading(C): the {member} cell C is connected to the first one of its region, without crossing a border.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

&dividers.

leading(C) :- member(C), regions(C), not past(C).
leading(B) :- leading(A), inner(A,B), member(B).

#show leading/1.

#program plain.
past(B) :- regions(A,R), regions(B,R), A < B, member(A).

%@ rule two-groups-per-region
%! Inside each region, the {member} cells form exactly two connected groups. It exports their cells as one(C) and
%! other(C).
%@ helper
%@ example &two_groups_per_region(black).
%@ input member: cells = black
%@ clue regions: regions

&leading_groups(member, leading(one)).
rest(C) :- member(C), regions(C), not one(C).
&leading_groups(rest, leading(other)).

twice(R) :- rest(C), regions(C,R).

:- regions(_,R), not twice(R).
:- rest(C), not other(C).

#show one/1.  #show other/1.

%@ rule dividers
%! It exports thick(A,B) for the edges A < B on a border or wall, and inner(A,B), both ways, for the others.
%@ helper
%@ example &dividers.  :- inner(A,B), black(A), not black(B).
%@ clue walls: points edge
%@ draw walls: wall

&borders.

thick(A,B)      :- border(A,B).
thick(A,B)      :- walls(A,B).
inner(A,B; B,A) :- edge(A,B), not thick(A,B).

#show thick/2.  #show inner/2.
