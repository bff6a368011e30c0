%@ genre Word Placement
%@ text Write one of the listed words in each region, a letter a cell, row by row from the left. Each word is used once.
%@ text Equal letters do not touch, not even at a corner.
%@ source LM 2017, round 4
%@ reading Equal letters do not touch inside a word either.
%@ answer letters: letters

&region_words.
&no_equal_touch(letters).

%@ rule region-words
%! Write one of the listed words in each region, a letter a cell, row by row from the left. Each word is used once. A
%! cell in no region stays empty.
%@ clue regions: regions
%@ clue words: words
%@ answer letters: letters

&word_list.

region(R)  :- cell(R), regions(R,R).
index(I)   :- words(_,I,_).
nth(R,I,C) :- regions(C,R), index(I), #count { X : regions(X,R), X <= C } = I.
fits(W,R)  :- word(W,N), region(R), #count { C : regions(C,R) } = N.

1 { takes(W,R) : fits(W,R) } 1 :- region(R).
letters(C,L) :- takes(W,R), words(W,I,L), nth(R,I,C).

&inventory(listed, takes).
