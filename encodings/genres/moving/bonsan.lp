%! The cells where the circles end up look the same after half a turn of the board.
%@ genre Bonsan
%@ text Move some circles, each in one straight line along its row or column, and draw their tracks. A number tells how
%@ text many steps its circle moves; a circle without one moves any distance, or stays. No track shares a cell with
%@ text another track or circle. Afterwards the circles, numbers aside, look the same when the board is given half a turn.
%@ source puzz.link
%@ needs square

&sliding_pieces.

centre(1000*(Top+Bottom)+Left+Right) :- box(Top,Left,Bottom,Right).

:- occupied(C), centre(S), not occupied(S-C).
