%@ size 9x10

#program layout.
&word_regions.

%@ rule region-words
#program redundant.
% Each length has as many regions as words.
:- word(W,N), #sum { 1,region,R : fits(W,R); -1,word,V : words(V,N) } != 0.
