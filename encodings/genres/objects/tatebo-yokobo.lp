%! Draw a level or an upright bar through every cell.
%@ genre Tatebo-Yokobo
%@ also tateyoko
%@ text Draw a level or an upright bar through every white cell. Bars that meet end to end make one line. A number in a
%@ text white cell tells how many cells long its line is, and no line passes two numbers. A number in a black cell tells
%@ text how many lines end at that cell.
%@ source classic
%@ needs square
%@ clue blocks: blocks

&placing_bars.
&bar_lengths.
&bar_ends.

%@ rule bar-lengths
%! A number in a white cell tells how many cells its line of bars has. No such line has two numbers.
%@ needs square
%@ clue numbers: numbers 1..
%@ answer bars: symbols level upright
%@ draw numbers, counts: plain

runs(level,(e;w); upright,(n;s)).

% The line of the number at C goes on in direction D as far as B.
arm(C,D,B) :- numbers(C), bars(C,Bar), runs(Bar,D), step(C,D,B), bars(B,Bar).
arm(C,D,B) :- arm(C,D,A), not numbers(A), runs(Bar,D), step(A,D,B), bars(B,Bar).

:- arm(_,_,B), numbers(B).
:- numbers(C,N), #count { B : arm(C,_,B) } != N-1.

%@ rule bar-ends
%! A number on a block tells how many bars end at it.
%@ needs square
%@ clue counts: numbers 0..4 on-blocks
%@ answer bars: symbols level upright

runs(level,(e;w); upright,(n;s)).

:- counts(B,N), #count { C : ahead(B,D,C), runs(Bar,D), bars(C,Bar) } != N.
