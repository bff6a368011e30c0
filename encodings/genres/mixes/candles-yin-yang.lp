%@ genre Candles Yin Yang
%@ source LM 2017, round 3
%@ reading Cells with a number belong to the area without candles.
%@ clue numbers: numbers
%@ answer digits: digits

&candles.
&yin_yang(black(digits)).
