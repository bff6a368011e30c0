%! Equal letters end up in one region, and different letters in different ones.
%@ genre Return Home
%@ also Kaero
%@ text Move some letters from cell to cell, and draw their tracks. A track may turn, but does not branch or cross itself,
%@ text and shares no cell with another track or letter. Afterwards each region is the home of one kind of letter: it
%@ text has all the letters of that kind, and no others.
%@ source puzz.link
%@ reading No region stays empty. A `?` stands for a letter that is not printed anywhere.
%@ needs square
%@ clue regions: regions
%@ clue letters: labels
%@ clue unknown: marks
%@ answer lines: lines
%@ glyph unknown-letter: text "?"; chars "?"
%@ draw unknown: unknown-letter

&reject("the cell {C:cell} has a letter and a question mark") :- letters(C), unknown(C).

load(C,L)     :- letters(C,L).
load(C,0)     :- unknown(C).  % All of them go to one region, whose letter is none of the others.
piece(C)      :- load(C,_).

&moving_pieces(piece).
&tracks(piece).
&cargo(piece, load).
&in_every_region(occupied).

home(R,L) :- delivered(C,L), regions(C,R).

:- occupied(C), not regions(C).
:- home(R,_), #count { L : home(R,L) } > 1.
:- letters(_,L), #count { R : home(R,L) } != 1.
