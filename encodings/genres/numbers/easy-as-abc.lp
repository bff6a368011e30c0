%! A letter beside the board is the first one in its row or column, seen from there.
%@ genre Easy as ABC
%@ also easyasabc, ABC End View, End View
%@ text Write the first {count} letter(s) of the alphabet once each in every row and column, and leave the other cells
%@ text empty. A letter beside the board is the first one that stands in its row or column, seen from that side.
%@ source puzz.link
%@ needs square
%@ clue sides: outside letters
%@ param count: number 1..26 = 3
%@ answer letters: letters

&letters_per_line.

% Seen from O, the places before the Ith are empty.
open(O,1)   :- sides(O).
open(O,I+1) :- open(O,I), view(O,I,C), not letters(C).

:- sides(O,L), open(O,I), view(O,I,C), letters(C), not letters(C,L).

%@ rule letters-per-line
%! Each row and each column holds the first {count} letter(s) of the alphabet once each; its other cells stay empty.
%@ param count: number 1..26
%@ answer letters: letters
%@ draw count: none

&alphabet.
letter(L) :- alphabet(I,L), count(N), I <= N.

{ letters(C,L) : letter(L) } 1 :- cell(C).

:- line(K), letter(L), #count { C : line(K,C), letters(C,L) } != 1.

#show letter/1.

#program picture.
&draw(plain,below("Letters",1),("A-",L)) :- count(N), alphabet(N,L).
