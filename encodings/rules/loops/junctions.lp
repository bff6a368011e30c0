% Loops that may cross, and clues that tell what they do in a cell.

%@ rule self-crossing-loop
%! Draw one loop through the centres of neighbouring cells. It does not branch, and goes straight on where it crosses
%! itself.
%@ needs square
%@ answer lines: lines

&crossing_loops.
&one_strand.

%@ rule rectangular-loops
%! Draw rectangles through the centres of cells. They may cross, but share no stretch and no corner.
%@ needs square
%@ answer lines: lines

&crossing_loops.

% Each rectangle is followed from its top left corner: along its top, down both sides at once, and along its bottom.
top(A,B)    :- turn(A), exit(A,s), exit(A,e), step(A,e,B).
top(A,C)    :- top(A,B), exit(B,e), step(B,e,C).
upper(A,B)  :- top(A,B), not exit(B,e).
upper(A,B)  :- lower(A,B), exit(A,s).
lower(C,D)  :- upper(A,B), step(A,s,C), step(B,s,D).
bottom(A,B) :- lower(A,B), not exit(A,s).
bottom(C,B) :- bottom(A,B), step(A,e,C), C != B.

:- upper(_,B), not exit(B,s).
:- lower(A,B), exit(B,s), not exit(A,s).
:- bottom(A,_), not exit(A,e).

%@ rule marked-crossings
%! Lines cross at each marked crossing, and nowhere else.
%@ needs square
%@ clue crossings: marks
%@ input lines: lines
%@ draw crossings: crossing

&exits(lines).

:- crossings(C), not crossing(C).
:- crossing(C), not crossings(C).

%@ rule icy-cells
%! Lines do not turn on ice, and cross only there.
%@ needs square
%@ clue ice: marks
%@ input lines: lines
%@ draw ice: water

&exits(lines).

:- turn(C), ice(C).
:- crossing(C), not ice(C).

%@ rule given-pipes
%! In a cell with a printed piece of line, the lines are exactly that piece.
%@ needs square
%@ clue pipes: flags n e s w none
%@ input lines: lines
%@ draw pipes: pipe
%@ glyph stub: line 0,0 0,-.5 width .22
%@ glyph pipe: stub if n; stub turn 90 if e; stub turn 180 if s; stub turn 270 if w; cross if none; silent
%@ glyph pipe: chars "↑" if n; chars "→" if e; chars "↓" if s; chars "←" if w; chars "×" if none

&exits(lines).

:- pipes(C,D), not exit(C,D).
:- pipes(C), exit(C,D), not pipes(C,D).
