%@ genre Zigzag Path
%@ text Draw a path from the top left cell to the bottom right one that visits every cell once. It steps to any cell
%@ text that touches, at a corner too, and never crosses itself. Write a letter in every cell, so that the path spells
%@ text {word} over and over; the last time may be cut short. [A small number tells a cell's place along the
%@ text path.{digits=given}]
%@ source LM 2017, round 4
%@ reading Two diagonal steps never cross, and the last word may be cut short.
%@ draw digits: path
%@ key layers digits=place-along-the-path

#program plain.
&numbering.
&corner_path.
&no_crossed_steps.
&repeated_word.

%@ rule corner-path
%! The numbers 1, 2, 3 and so on, each written once, form a path from the first cell to the last, on which each cell
%! touches the one before it.
%@ input digits: digits

used(I) :- digits(_,I).

:- first(C), not digits(C,1).
:- used(I), I < 1.
:- used(I), #count { C : digits(C,I) } > 1.
:- digits(A,I), not last(A), not digits(B,I+1) : touch(A,B).

#program picture.
&draw(start,C) :- first(C).
&draw(end,C)   :- last(C).

%@ rule no-crossed-steps
%! Two diagonal steps between consecutive numbers never cross.
%@ input digits: digits

stepped(A,B; B,A) :- diagonal(A,B), digits(A,I), digits(B,I+(-1;1)).
:- square(A,B,C,D), stepped(A,D), stepped(B,C).

%@ rule repeated-word
%! In the order of their numbers, from 1, the cells spell {word} again and again; the last time it may be cut short.
%! Other cells have no letter.
%@ input digits: digits
%@ param word: word
%@ answer letters: letters

length(N) :- word(N,_), not word(N+1,_).

letters(C,L) :- digits(C,I), I > 0, length(N), word((I-1)\N+1,L).
