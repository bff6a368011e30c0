%! In each region, the cells where the circles end up look the same after half a turn about its centre.
%@ genre Heya-Bon
%@ text Move some circles, each in one straight line along its row or column, and draw their tracks. A number tells how
%@ text many steps its circle moves; a circle without one moves any distance, or stays. No track shares a cell with
%@ text another track or circle. Afterwards every region has at least one circle, and its circles, numbers aside, look
%@ text the same when they are given half a turn about the region's centre.
%@ source puzz.link
%@ reading A region's centre is that of the smallest rectangle around it.
%@ needs square
%@ clue regions: regions

&sliding_pieces.
&in_every_region(occupied).

% A region's rows and its columns, as the terms that add up to a cell.
spans(R,down,C/1000*1000; R,across,C\1000) :- regions(C,R).
beyond(R,Axis,V,low; R,Axis,U,high)        :- spans(R,Axis,U), spans(R,Axis,V), U < V.
middle(R,Axis,U+V) :- spans(R,Axis,U), not beyond(R,Axis,U,low), spans(R,Axis,V), not beyond(R,Axis,V,high), U <= V.
centre(R,Y+X)      :- middle(R,down,Y), middle(R,across,X).

home(R,C) :- occupied(C), regions(C,R).
:- home(R,C), centre(R,S), not home(R,S-C).
