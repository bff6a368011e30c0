%@ genre Candles Yin Yang
%@ text Place candles of heights 1 to 4 in some cells without a number. A candle's height is 4, less 1 for each candle
%@ text that shares an edge with it. A number is the sum of the heights in the cells that touch it, at a corner too. The
%@ text cells with a candle are connected through their edges, and so are all the others. No 2×2 square consists of one
%@ text of the two sorts alone.
%@ source LM 2017, round 3
%@ reading Cells with a number belong to the area without candles.
%@ clue numbers: numbers
%@ answer digits: digits 1..

&candles.
&yin_yang(black(digits)).
