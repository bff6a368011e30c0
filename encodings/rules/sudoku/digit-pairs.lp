% Pairs of cells: marks on the edge between them, and pairs that are barred everywhere.

%@ rule kropki-dots
%! A white dot stands between two digits that differ by 1, and a black dot between two of which one is twice the other.
%! A number in a dot is the difference, or the factor, instead.
%! [{all_white}Neighbours without a dot do not differ by 1.]
%! [{all_black}Neighbours without a dot do not have the ratio of a black dot.]
%@ reading Either dot may stand between 1 and 2. The barred ratios are those of the puzzle's black dots, or 2 if it has none.
%@ input digit: digits = digits
%@ clue dots: edge symbols w b
%@ clue differences: edge numbers told
%@ clue ratios: edge numbers told 1..1000
%@ param all-white: flag = false
%@ param all-black: flag = false
%@ needs square
%@ glyph difference: circle .17 fill white width .035; value size .25; chars "({})"
%@ glyph ratio: circle .17 fill ink; value size .25; chars "•{}"
%@ draw dots: w=white-dot b=black-dot
%@ draw differences: difference
%@ draw ratios: ratio

white(A,B,1) :- dots(A,B,w).
white(A,B,D) :- differences(A,B,D).
white(B,A,D) :- white(A,B,D), A < B.
black(A,B,2) :- dots(A,B,b).
black(A,B,R) :- ratios(A,B,R).
black(B,A,R) :- black(A,B,R), A < B.
dotted(A,B)  :- white(A,B,_).
dotted(A,B)  :- black(A,B,_).
barred(R)    :- all_black, black(_,_,R).
barred(2)    :- all_black, not black(_,_,_).

:- dotted(A,B), not digit(A).
:- white(A,B,D), digit(A,V), not digit(B,V-D), not digit(B,V+D).
:- black(A,B,R), digit(A,V), V\R != 0, not digit(B,V*R).
:- black(A,B,R), digit(A,V), V\R = 0, not digit(B,V*R), not digit(B,V/R).
:- all_white, adj(A,B), not dotted(A,B), digit(A,V), not not digit(B,V+1).
:- barred(R), adj(A,B), not dotted(A,B), digit(A,V), not not digit(B,V*R).

%@ rule xv-sums
%! An X stands between two digits that add up to 10, and a V between two that add up to 5.
%! [{all_xv}Neighbours without a letter have neither sum.]
%@ input digit: digits = digits
%@ clue xv: edge symbols x v
%@ param all-xv: flag = false
%@ needs square
%@ glyph ten: text "X" size .4
%@ glyph five: text "V" size .4
%@ draw xv: x=ten v=five

worth(x,10).  worth(v,5).
total(A,B,N) :- xv(A,B,Letter), worth(Letter,N).
total(B,A,N) :- xv(A,B,Letter), worth(Letter,N).

:- total(A,B,_), not digit(A).
:- total(A,B,N), digit(A,V), not digit(B,N-V).
:- all_xv, edge(A,B), not xv(A,B), worth(_,N), digit(A,V), not not digit(B,N-V).

%@ rule inequality-signs
%! A sign stands between two digits, and points at the smaller one.
%@ input digit: digits = digits
%@ clue signs: edge symbols lt gt
%@ needs square
%@ glyph sign-gap: square .3 fill white pen none
%@ glyph less-than: turns; sign-gap; less
%@ glyph greater-than: turns; sign-gap; greater
%@ draw signs: lt=less-than gt=greater-than

rise(A,B,1) :- signs(A,B,lt).
rise(B,A,1) :- signs(A,B,gt).

&rising_digits(rise, digit).

%@ rule non-consecutive
%! Digits in neighbouring cells do not differ by 1.
%@ input digit: digits = digits

:- adj(A,B), digit(A,V), not not digit(B,V+1).

%@ rule anti-knight
%! Cells that are a knight's move apart do not hold the same digit.
%@ input digit: digits = digits
%@ needs square

leap(C,C+Offset) :- cell(C), Offset = (998;1002;1999;2001).

:- leap(A,B), digit(A,V), not not digit(B,V).
