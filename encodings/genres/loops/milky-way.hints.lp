%@ size 8x8
%@ setter numbers: 0..4 10%

#program redundant.
&stretch_exits(numbers, touch, track).
