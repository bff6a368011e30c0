%@ genre Zigzag Path
%@ source LM 2017, round 4
%@ reading Two diagonal steps never cross, and the last word may be cut short.
%@ draw digits: path

#program plain.
&numbering.
&corner_path.
&no_crossed_steps.
&repeated_word.

%@ rule corner-path
%! The numbers form a path from the first cell to the last, on which each cell touches the one before it.
%@ input digits: digits

:- first(C), not digits(C,1).
:- last(C), cells(N), not digits(C,N).
:- digits(A,I), cells(N), I < N, not digits(B,I+1) : touch(A,B).

%@ rule no-crossed-steps
%! Two diagonal steps between consecutive numbers never cross.
%@ input digits: digits

stepped(A,B) :- diagonal(A,B), digits(A,I), digits(B,I+(-1;1)).

:- square(A,B,C,D), stepped(A,D), stepped(B,C).

%@ rule repeated-word
%! In the order of their numbers the cells spell {word} again and again; the last time it may be cut short.
%@ input digits: digits
%@ param word: word
%@ answer letters: letters

length(N) :- word(N,_), not word(N+1,_).

letters(C,L) :- digits(C,I), length(N), word((I-1)\N+1,L).
