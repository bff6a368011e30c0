%! Place straight blocks of three cells, none on a number. Each is a line with both of its ends marked.
%@ genre Wittgenstein Briquet
%@ also wittgen, Desk Place
%@ text Place straight blocks of three cells in the grid. They do not overlap, and cover no number. A number tells how
%@ text many of the cells that share a side with it are covered. All the cells that stay uncovered, those with numbers
%@ text included, form one connected area.
%@ source classic
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer lines: lines
%@ answer ends: marks
%@ key marks lines=O:covered
%@ draw lines: none
%@ draw ends: none

{ block(A,B,C) } :- triple(A,B,C).

takes(B,(A;B;C),A) :- block(A,B,C).
lines(A,B; B,C)    :- block(A,B,C).
ends(A; C)         :- block(A,_,C).

:- cell(C), #count { B,A : takes(B,C,A) } > 1.

&empty_numbers(lines).
&side_counts(lines).
&connected(-lines).

#program picture.
&draw(tint,C)               :- lines(C).
&draw(frame,set(B,(A;B;C))) :- ends(A), lines(A,B), lines(B,C), ends(C).
