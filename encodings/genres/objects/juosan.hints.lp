%@ size 8x8
%@ setter regions: 2..4 rectangles
%@ setter counts: 1..4

%@ rule bar-counts
#program setter.
% As is usual, a number counts the commoner bars, and stands in its region's first cell.
:- counts(C), regions(C,R), regions(B,R), B < C.
:- told(R,N), #count { C : regions(C,R) } > 2*N.
