%! The different words: each word(W,Length) is the first with its letters, and stands for every V that is listed(W,V).
%@ helper
%@ clue words: words

alike(W,V)  :- words(W,N), words(V,N), W <= V, words(V,I,L) : words(W,I,L).
later(V)    :- alike(W,V), W < V.
listed(W,V) :- alike(W,V), not later(W).
word(W,N)   :- words(W,N), not later(W).

#show word/2.  #show listed/2.
