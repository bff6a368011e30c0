%! Every boulder touches a cell where a bomb ends up.
%@ genre Time Bomb
%@ also timebomb
%@ text Move the bombs, the white circles, from cell to cell, and draw their tracks. A number tells how many steps its bomb
%@ text moves; a bomb without one moves any distance, or stays. A track may turn, but does not branch or cross itself,
%@ text and avoids the boulders, the black circles. The cells that different bombs visit, their starts included, are
%@ text distinct and share no edge. Where a bomb stops it blows up the boulders in the eight cells around. No boulder is left.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 1..
%@ clue boulders: marks
%@ glyph bomb: white-circle; silent if ?
%@ draw numbers: bomb
%@ draw boulders: black-circle

&reject("the cell {C:cell} has a bomb and a boulder") :- numbers(C), boulders(C).

&moving_pieces(numbers).
&track_lengths.
&avoids(boulders).
&tracks_apart(numbers).
&tracks(numbers).

:- boulders(C), not occupied(B) : touch(C,B).

%@ rule tracks-apart
%! The cells that different pieces visit, from their {pieces} cells on, share no edge.
%@ input pieces: cells = numbers
%@ answer lines: lines

#program plain.
name(C,C) :- pieces(C).
&cargo(pieces, name).

visited(C) :- carried(C,_).
:- carried(A,P), adj(A,B), visited(B), not carried(B,P).
