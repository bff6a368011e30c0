%@ size 8x8
%@ setter numbers: keep hide 25% 0..5
%@ setter lines: 40%

#program setter.
&restless_pieces.
