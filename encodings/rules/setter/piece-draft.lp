%! Letters in every region, and for each region a piece that is a turned copy of it.
%@ helper
%@ clue regions: regions
%@ clue pieces: pieces
%@ answer letters: letters

#program setter.
&alphabet.
letter(L) :- alphabet(I,L), rows(N), I <= N.
letter(L) :- alphabet(I,L), cols(N), I <= N.

1 { letters(C,L) : letter(L) } 1 :- regions(C).

% Scrambled names and turns keep the list from giving the solution away. No coordinate may be negative.
name(R,R*389\997*1000000+R,R*389\997\4) :- regions(_,R).
turned(C,0,C/1000,C\1000) :- cell(C).
turned(C,T+1,X,500-Y)     :- turned(C,T,Y,X), T < 3.

pieces(P)       :- regions(_,R), name(R,P,_).
pieces(P,Y,X,L) :- regions(C,R), name(R,P,T), turned(C,T,Y,X), letters(C,L).
