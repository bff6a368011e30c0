%@ genre Skyscrapers
%@ source LM 2017, rounds 1 and 6
%@ size 6x6
%@ solver --trans-ext=no --eq=0
%@ clue sides: outside
%@ param parks: number = 0
%@ answer digits: digits

&latin_with_gaps(gaps(parks)).
&skyscraper_clues(digits).

#program redundant.
% A high skyscraper near the front leaves too few that can be seen.
:- sides(O,N), view(O,I,C), digits(C,H), cols(K), parks(P), I + K-P-H < N.
