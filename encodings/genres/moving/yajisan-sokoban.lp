%! A number that no box ends up on tells how many boxes end up in the direction of its arrow. An ∞ is never right.
%@ genre Yajisan-Sokoban
%@ also Yajisoko
%@ text Move some boxes, each in one straight line along its row or column, and draw their tracks. No track shares a cell
%@ text with another track or box, or enters a black cell. Afterwards a number tells how many boxes lie in the direction
%@ text of its arrow, up to the edge of the board. If a box stops on a number, that number says nothing.
%@ text [So a box stops on every ∞.{endless}]
%@ source puzz.link
%@ needs square
%@ clue boxes: marks
%@ clue arrows: pointers
%@ clue endless: directions
%@ glyph crate: square .76 fill grey; chars "▦"
%@ glyph endless: turns; text "∞" size .5; line -.3,-.32 .3,-.32 .18,-.41 .3,-.32 .18,-.23 width .04; chars "∞→" "∞↓" "∞←" "∞↑"
%@ draw boxes: crate
%@ draw endless: endless

&blocks.
&moving_pieces(boxes, arrows).
&straight_tracks.
&tracks(boxes).
&open_pointers(occupied).

:- endless(C), not occupied(C).

#program picture.
&draw(part_tint,C) :- solved, occupied(C).
