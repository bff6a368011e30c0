%@ size 10x10
%@ setter regions: 3..7
%@ setter numbers: keep hide 20% 0..5
%@ setter lines: 40%

#program setter.
&restless_pieces.
