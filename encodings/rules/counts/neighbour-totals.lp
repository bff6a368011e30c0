% Numbers that speak of the cells around them.

%@ rule empty-numbers
%! No {member} cell has a number.
%@ input member: cells = black
%@ clue numbers: numbers ..

:- numbers(C), member(C).

%@ rule mine-clues
%! A number tells how many {member} cells touch its cell, which is not one itself.
%@ text A number tells how many {member} cells touch its cell, at a corner too. Its cell is never a {member} cell.
%@ input member: cells = black
%@ clue numbers: numbers

:- numbers(C), member(C).
&window_counts(numbers, touch, member).

%@ rule touching-sums
%! A number is the sum of the digits in the cells that touch it.
%@ clue numbers: numbers
%@ answer digits: digits

&window_sums(numbers, touch, digits).

%@ rule neighbour-heights
%! A digit is {alone} if no other digit shares an edge with it, and changes by {change} for each that does.
%@ param alone: number
%@ param change: number ..
%@ answer digits: digits

% crowd(C,K): at least K neighbours of C have a digit.
crowd(C,K)   :- cell(C), K = 0..6, #count { B : adj(C,B), digits(B) } >= K.
height(C,V)  :- crowd(C,K), not crowd(C,K+1), alone(Alone), change(Change), V = Alone+K*Change.

:- digits(C,V), not height(C,V).

%@ rule numbered-cells
%! Every cell has a number.
%@ helper
%@ clue numbers: numbers

&reject("the cell {C:cell} needs a number") :- cell(C), not numbers(C).

%@ rule side-counts
%! A number tells how many {member} cells share an edge with its cell.
%@ input member: cells = black
%@ clue numbers: numbers

&window_counts(numbers, adj, member).
