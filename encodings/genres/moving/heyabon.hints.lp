%@ size 8x8
%@ setter regions: 3..9 rectangles
%@ setter numbers: keep hide 30% 0..4
%@ setter lines: 40%

#program setter.
&restless_pieces.
