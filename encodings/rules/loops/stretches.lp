% The stretches into which borders or colours cut a line.

%@ rule region-doors
%! It exports region(R); door(R,A,B): a line leaves the cell A of R for B, over a border or a wall; and inner(A,B), both
%! ways, for the other steps of a line.
%@ helper
%@ example &region_doors.  :- region(R), #count { A,B : door(R,A,B) } != 4.
%@ clue regions: regions
%@ input lines: lines

&dividers(thick(divided)).

region(R)        :- regions(_,R).
thick(A,B; B,A)  :- divided(A,B).
joined(A,B; B,A) :- lines(A,B).

door(R,A,B) :- regions(A,R), thick(A,B), joined(A,B).
inner(A,B)  :- joined(A,B), not thick(A,B).

#show region/1.  #show door/3.  #show inner/2.

%@ rule no-second-visit
%! No region is visited twice: lines cross its border at most two times.
%@ clue regions: regions
%@ input lines: lines

&dividers.
region(R) :- regions(_,R).

:- region(R), #count { A,B : regions(A,R), thick(A,B), lines(A,B); B,A : regions(B,R), thick(A,B), lines(A,B) } > 2.

%@ rule walk-lengths
%! A line passes through every number, which tells how many cells it has in that stretch between {tinted} cells.
%@ input tinted: cells
%@ clue numbers: numbers 1..
%@ input lines: lines

walked(A,B; B,A) :- lines(A,B), not tinted(A), not tinted(B).

% A stretch that is too long shows it within as many steps as its number.
steps(S,S,N)   :- numbers(S,N), cells(Cells), N <= Cells.
steps(S,B,K-1) :- steps(S,A,K), K > 0, adj(A,B).
near(S,C)      :- steps(S,C,_).

stretch(S,S) :- numbers(S,_).
stretch(S,B) :- stretch(S,A), walked(A,B), near(S,B).

:- numbers(C), not lines(C).
:- numbers(C), tinted(C).
:- numbers(S,N), #count { C : stretch(S,C) } != N.

%@ rule enclosures
%! The areas that pairs open(X,Y), given both ways, make of the pieces(X,Cell). It exports within(F,X): X lies in the
%! area of F. Each area has at least one such F.
%@ helper
%@ needs square
%@ input pieces: relation 2
%@ input open: relation 2

within(F,F) :- pieces(F,_), not open(F,X) : open(F,X), X < F.

#show within/2.

#program plain.
within(F,Y) :- within(F,X), open(X,Y).
