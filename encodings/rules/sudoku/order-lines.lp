% Lines that compare the sizes of their digits.

%@ rule thermometers
%! Every cell of a thermometer holds a digit, and the digits rise from its bulb.
%@ input digit: digits = digits
%@ clue thermometers: path marks
%@ draw thermometers: thermometer

&line_cells(thermometers, digit).
rise(A,B,1) :- joined(_,A,B).
&rising_digits(rise, digit).

%@ rule slow-thermometers
%! Every cell of a blue thermometer holds a digit, and from its bulb the digits rise or stay the same.
%@ input digit: digits = digits
%@ clue slow-thermometers: path marks
%@ glyph slow-thermometer: through width .22 pen blue; circle .36 fill white pen blue width .1; chars "◎"
%@ draw slow-thermometers: slow-thermometer

&line_cells(slow_thermometers, digit).
rise(A,B,0) :- joined(_,A,B).
&rising_digits(rise, digit).

%@ rule between-lines
%! Every cell of a line between two circles holds a digit. Those on the line are greater than the one circled digit,
%! and smaller than the other.
%@ input digit: digits = digits
%@ clue between-lines: path marks
%@ draw between-lines: between

&line_cells(between_lines, digit).
&line_extremes(ends, digit).

rise(A,C,1) :- lesser(L,A), inner(L,_,C).
rise(C,B,1) :- greater(L,B), inner(L,_,C).

&rising_digits(rise, digit).

%@ rule lockout-lines
%! Every cell of a line between two diamonds holds a digit. Those in the diamonds differ by at least the line's number,
%! and each on the line is smaller than both or greater than both.
%@ input digit: digits = digits
%@ clue lockouts: path numbers told
%@ glyph lock: polygon 0,-.47 .47,0 0,.47 -.47,0 fill white pen blue width .06; chars "◇"
%@ glyph lockout: through width .08 pen blue; lock first; lock last; corner
%@ draw lockouts: lockout

&line_cells(lockouts, digit).
&line_extremes(ends, digit).

rise(A,B,Gap) :- lockouts(L,Gap), lesser(L,A), greater(L,B).
floor(L,V)    :- lesser(L,A), digit(A,V).
ceiling(L,V)  :- greater(L,B), digit(B,V).

&rising_digits(rise, digit).
:- inner(L,_,C), digit(C,V), #count { W : floor(L,W), V < W; W : ceiling(L,W), V > W } = 0.

%@ rule line-extremes
%! Of the ends(L,A,B) of a line, it exports lesser(L,C) and greater(L,C). Of two equal digits, B is the lesser.
%@ helper
%@ example &line_extremes(ends, digits).
%@ input ends: relation 3
%@ input digit: digits = digits

rises(L)     :- ends(L,A,B), digit(A,V), #count { W : digit(B,W), W > V } > 0.
lesser(L,A)  :- ends(L,A,_), rises(L).
lesser(L,B)  :- ends(L,_,B), not rises(L).
greater(L,B) :- ends(L,_,B), rises(L).
greater(L,A) :- ends(L,A,_), not rises(L).

#show lesser/2.  #show greater/2.

%@ rule whispers
%! Every cell of a green line holds a digit, and digits that follow each other on it differ by at least the line's
%! number. Without a number, that is half the length of a row, rounded up.
%@ input digit: digits = digits
%@ clue whispers: path numbers
%@ glyph whisper: green-line; corner
%@ glyph usual-whisper: green-line; silent
%@ draw whispers: whisper ?=usual-whisper

&line_cells(whispers, digit).

usual((N+1)/2) :- cols(N).
gap(L,Gap)     :- whispers(L,Gap).
gap(L,Gap)     :- whispers(L), not whispers(L,_), usual(Gap).
apart(A,B,Gap) :- joined(L,A,B), gap(L,Gap).
apart(B,A,Gap) :- joined(L,A,B), gap(L,Gap).

:- apart(A,B,Gap), digit(A,V), #count { W : digit(B,W), |V-W| >= Gap } = 0.
