%! Place arrows in some cells; a printed arrow is one. Every arrow points at another, which points back, with no arrow or block between them.
%@ genre Yajirushi
%@ text Draw arrows, pointing up, down, left or right, in some white cells. The arrows form pairs that point at each
%@ text other along a row or a column, with one or more empty white cells between them and nothing else. Every empty
%@ text white cell lies between the two arrows of some pair.
%@ source classic
%@ needs square
%@ clue blocks: blocks
%@ clue printed: directions
%@ answer arrows: arrows
%@ draw printed: arrow
%@ draw arrows: none

{ arrows(C,D) : opposite(D,_) } 1 :- cell(C).
:- printed(C,D), not arrows(C,D).

&facing_arrows(blocks).
&distant_partners.
&all_pointed_at.

#program picture.
&draw(arrow,C,D) :- arrows(C,D), not printed(C).

%@ rule all-pointed-at
%! An arrow points at every cell without one, with no other arrow or block between them.
%@ needs square
%@ answer arrows: arrows

&first_seen(arrows).

:- cell(C), not arrows(C), not meets(C,D,E) : opposite(D,E).
