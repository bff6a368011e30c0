%! A number on a corner tells how many of the cells around it are black.
%@ genre Nibun-nogo
%@ also nibunnogo
%@ text Shade some cells, so that no connected group of black cells and no connected group of white cells has more than
%@ text five cells. A number on a corner tells how many of the cells that meet there are shaded.
%@ source puzz.link
%@ needs square
%@ clue corners: vertex numbers 0..4
%@ answer black: marks
%@ draw corners: small-circle

&shading.
&window_counts(corners, around, black).
&groups_up_to(black, most(5)).
&groups_up_to(-black, most(5)).

%@ rule groups-up-to
%! No connected group of {member} cells has more than {most} cell(s).
%@ example &groups_up_to(black, most(5)).
%@ input member: cells = black
%@ param most: number 1..

radius(N) :- most(N), cells(Cells), N < Cells.
&groups(member, radius).

:- radius(N), joined(A,A), #count { C : joined(A,C) } > N.
