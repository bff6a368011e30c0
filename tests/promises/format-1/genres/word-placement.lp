%@ genre Word Placement
%@ source LM 2017, round 4
%@ reading Equal letters do not touch inside a word either.
%@ size 9x10
%@ answer letters: letters

&region_words.
&no_equal_touch(letters).

#program layout.
&word_regions.
