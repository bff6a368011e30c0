%! Letters in every region, and for each region a piece that is a turned copy of it.
%@ helper
%@ clue regions: regions
%@ clue pieces: pieces
%@ answer letters: letters

#program setter.
alphabet(1,"A").   alphabet(2,"B").   alphabet(3,"C").   alphabet(4,"D").   alphabet(5,"E").   alphabet(6,"F").
alphabet(7,"G").   alphabet(8,"H").   alphabet(9,"I").   alphabet(10,"J").  alphabet(11,"K").  alphabet(12,"L").
alphabet(13,"M").  alphabet(14,"N").  alphabet(15,"O").  alphabet(16,"P").  alphabet(17,"Q").  alphabet(18,"R").
alphabet(19,"S").  alphabet(20,"T").  alphabet(21,"U").  alphabet(22,"V").  alphabet(23,"W").  alphabet(24,"X").
alphabet(25,"Y").  alphabet(26,"Z").
letter(L) :- alphabet(I,L), rows(N), I <= N.
letter(L) :- alphabet(I,L), cols(N), I <= N.

1 { letters(C,L) : letter(L) } 1 :- regions(C).

% Scrambled names and turns keep the list from giving the solution away. No coordinate may be negative.
name(R,R*389\997*1000000+R,R*389\997\4) :- regions(_,R).
turned(C,0,C/1000,C\1000) :- cell(C).
turned(C,T+1,X,500-Y)     :- turned(C,T,Y,X), T < 3.

pieces(P)       :- regions(_,R), name(R,P,_).
pieces(P,Y,X,L) :- regions(C,R), name(R,P,T), turned(C,T,Y,X), letters(C,L).
