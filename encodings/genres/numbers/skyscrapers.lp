%@ genre Skyscrapers
%@ also Skyscraper, Towers, building
%@ text Build skyscrapers, so that each row and column has the heights from 1 upward once each, and {parks} empty
%@ text cell(s). A number beside the board tells how many skyscrapers can be seen from there. A higher one hides the
%@ text lower ones behind it.
%@ source LM 2017, rounds 1 and 6
%@ clue sides: outside 1..
%@ param parks: number = 0
%@ answer digits: digits 1..

&latin_with_gaps(gaps(parks)).
&skyscraper_clues(digits).
