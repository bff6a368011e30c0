%@ genre Skyscrapers
%@ also Skyscraper, Towers, building
%@ source LM 2017, rounds 1 and 6
%@ clue sides: outside
%@ param parks: number = 0
%@ answer digits: digits

&latin_with_gaps(gaps(parks)).
&skyscraper_clues(digits).
