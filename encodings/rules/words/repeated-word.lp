%! In the order of their numbers the cells spell {word} again and again; the last time it may be cut short.
%@ input digits: digits
%@ param word: word
%@ answer letters: letters

length(N) :- word(N,_), not word(N+1,_).

letters(C,L) :- digits(C,I), length(N), word((I-1)\N+1,L).
