%@ size 8x8
%@ setter numbers: keep 1..4
%@ setter black: 45%
%@ setter pillows, feet: 50%

#program setter.
&no_adjacent(numbers).
