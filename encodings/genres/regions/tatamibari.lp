%! Each rectangle holds one sign. With a plus it is a square; otherwise it is longer in the direction of the bar.
%@ genre Tatamibari
%@ text Divide the board into rectangles that hold one sign each. A rectangle with a plus is a square, one with a level
%@ text bar is wider than high, and one with an upright bar is higher than wide. Four rectangles never meet at a corner.
%@ source puzz.link
%@ clue signs: symbols square wide tall ?
%@ answer parts: parts
%@ draw signs: square=plus wide=minus tall=upright-bar
%@ glyph upright-bar: line 0,-.25 0,.25 width .08; chars "|"

&rectangles.
&one_seed_each(signs).
&no_four_corners.

&proportions.
:- signs(C,P), not proportion(C,P).
