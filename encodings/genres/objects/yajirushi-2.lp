%! Place arrows in some cells without a number. Every arrow points at another, which points back, with no arrow or
%! number between them.
%@ genre Yajirushi 2
%@ text Draw arrows, pointing up, down, left or right, in some cells without a circle. The arrows form pairs that point
%@ text at each other along a row or a column, with one or more empty cells between them and nothing else. A number
%@ text tells how many of the cells that share a side with it hold an arrow. The empty cells form one connected area.
%@ source classic
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer arrows: arrows
%@ draw numbers: circled
%@ draw arrows: arrow

{ arrows(C,D) : opposite(D,_) } 1 :- cell(C), not numbers(C).

empty(C) :- cell(C), not arrows(C), not numbers(C).

&facing_arrows(numbers).
&distant_partners.
&side_counts(arrows).
&connected(empty).
