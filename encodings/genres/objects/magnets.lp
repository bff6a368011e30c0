%! Each region stays empty or holds one magnet: a plus and a minus that share an edge.
%@ genre Magnets
%@ text Put magnets into some of the outlined slots, at most one in each. A magnet is two cells side by side, one with a
%@ text plus and one with a minus. Where two magnets share a side, the signs there differ.
%@ text [In this puzzle they are equal instead.{alike}]
%@ text The numbers above and on the left count the plus signs of their row or column, and those below and on the right
%@ text count the minus signs.
%@ source classic
%@ reading A region of one cell stays empty. puzz.link's checker lets it hold a lone pole.
%@ needs square
%@ clue regions: regions
%@ clue top-plus, left-plus: outside as plus_counts
%@ clue bottom-minus, right-minus: outside as minus_counts
%@ param alike: flag = false
%@ answer poles: symbols plus minus
%@ draw poles: plus=plus minus=minus

&blocks.

{ poles(C,plus); poles(C,minus) } 1 :- cell(C), regions(C).

plus(C)    :- poles(C,plus).
minus(C)   :- poles(C,minus).
mates(A,B) :- adj(A,B), regions(A,R), regions(B,R).

:- plus(A), not minus(B) : mates(A,B).
:- minus(A), not plus(B) : mates(A,B).
:- regions(_,R), Pole = (plus;minus), #count { C : regions(C,R), poles(C,Pole) } > 1.

&no_adjacent(plus) :- not alike.
&no_adjacent(minus) :- not alike.
&alike_across_borders(plus, minus) :- alike.
&line_counts(plus, sides(plus_counts)).
&line_counts(minus, sides(minus_counts)).

#program picture.
&draw(plus,1000*(T-1)+L-1)  :- box(T,L,_,_).
&draw(minus,1000*(B+1)+R+1) :- box(_,_,B,R).

%@ rule alike-across-borders
%! No {one} cell shares an edge with a {other} cell of another region.
%@ input one: cells
%@ input other: cells
%@ clue regions: regions

&borders.

:- border(A,B), one(A), other(B).
:- border(A,B), other(A), one(B).
