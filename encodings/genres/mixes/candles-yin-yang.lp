%@ genre Candles Yin Yang
%@ text {genres} The cells with a candle are the black circles of the Yin Yang. All other cells, also those with a
%@ text number, are its white circles.
%@ source LM 2017, round 3
%@ reading Cells with a number belong to the area without candles.
%@ clue numbers: numbers
%@ answer digits: digits 1..

&candles.
&yin_yang(black(digits)).
