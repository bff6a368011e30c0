%@ genre Skyscrapers
%@ also Skyscraper, Towers, building
%@ text Write the heights of skyscrapers in the cells, so that each row and column has every height from 1 upward once[,
%@ text and {parks} empty cell(s){!parks=0}]. [No cell stays empty.{parks=0}] A number beside the board tells how many
%@ text skyscrapers can be seen from there. A higher one hides the lower ones behind it.
%@ source LM 2017, rounds 1 and 6
%@ clue sides: outside 1..
%@ param parks: number = 0
%@ answer digits: digits 1..

&latin_with_gaps(gaps(parks)).
&skyscraper_clues(digits).
