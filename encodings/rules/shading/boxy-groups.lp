% Groups that are rectangles.

%@ rule rectangular-groups
%! Every connected group of {member} cells is a filled rectangle.
%@ example &rectangular_groups(black).
%@ input member: cells = black
%@ needs square

% Where a group turns a corner, it fills the whole 2×2 square.
:- member(C), member(C+1), member(C+1000), not member(C+1001).
:- member(C), member(C-1), member(C+1000), not member(C+999).
:- member(C), member(C+1), member(C-1000), not member(C-999).
:- member(C), member(C-1), member(C-1000), not member(C-1001).

%@ rule no-rectangular-groups
%! No connected group of {member} cells is a filled rectangle.
%@ helper
%@ example &no_rectangular_groups(black).
%@ input member: cells = black
%@ needs square

% Each group turns a corner somewhere without filling the 2×2 square there.
bent(C) :- member(C), step(C,D,A), member(A), clockwise(D,E), step(C,E,B), member(B), not member(A+B-C).
bent(B) :- bent(A), adj(A,B), member(B).

:- member(C), not bent(C).

%@ rule square-groups
%! Every connected group of {member} cells is a filled square.
%@ example &square_groups(black).
%@ input member: cells = black
%@ needs square

&rectangular_groups(member).

% The diagonal from a rectangle's top left cell meets its right side and its bottom at once.
goes(C,D)    :- step(C,D,B), member(B).
on_slope(C)  :- member(C), not goes(C,n), not goes(C,w).
on_slope(B)  :- on_slope(A), goes(A,e), slant(A,se,B).

:- on_slope(C), goes(C,e), not goes(C,s).
:- on_slope(C), goes(C,s), not goes(C,e).

%@ rule straight-groups
%! Every connected group of {member} cells is a straight bar, one cell wide.
%@ example &straight_groups(black).
%@ input member: cells = black
%@ needs square

:- member(C), step(C,D,A), member(A), clockwise(D,E), step(C,E,B), member(B).

%@ rule numbered-rectangles
%! Given that the groups of {member} cells are rectangles: each number lies in one of its own, and tells its area.
%@ helper
%@ example &rectangular_groups(black).  &numbered_rectangles(black).
%@ input member: cells = black
%@ clue numbers: numbers
%@ needs square

axis((e;w),across).  axis((n;s),down).

:- numbers(C), not member(C).

% Two numbers in a rectangle are in line, or the row of one meets the column of the other.
behind(B,D)  :- numbers(A), step(A,D,B), member(B).
behind(B,D)  :- behind(A,D), step(A,D,B), member(B).
in_line(C,X) :- behind(C,D), axis(D,X).
:- in_line(C,_), numbers(C).
:- in_line(C,across), in_line(C,down).

origin(C,D) :- numbers(C,_), axis(D,_).
&beams(origin, -member).

sides(N,W,N/W) :- numbers(_,N), cols(Cols), rows(Rows), W = 1..Cols, N\W = 0, N/W <= Rows.
length(C,across,W; C,down,H) :- numbers(C,N), sides(N,W,H).
spans(C,X,K) :- length(C,X,K), #count { B : sees(C,D,B), axis(D,X) } = K-1.
fits(C,N)    :- numbers(C,N), sides(N,W,H), spans(C,across,W), spans(C,down,H).
:- numbers(C,N), not fits(C,N).

%@ rule ring-of-rectangles
%! Given that the groups of {member} cells are rectangles: they form one loop, in which each touches two at its corners.
%@ helper
%@ example &rectangular_groups(black).  &ring_of_rectangles(black).
%@ input member: cells = black
%@ needs square

% A rectangle's contacts are handed on to its bottom right cell.
meets(A,D) :- slant(A,D,B), member(A), member(B), not member(C) : adj(A,C), adj(B,C).
meets(B,D) :- meets(A,D), step(A,(e;s),B), member(B).
final(C)   :- member(C), not member(B) : step(C,(e;s),B).

:- final(C), #count { D : meets(C,D) } != 2.
:- not member(_).
&connected_by(member, contact).
