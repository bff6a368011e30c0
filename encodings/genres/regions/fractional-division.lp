%! Divide the board into parts that hold one fraction each. It tells the part's dots divided by its cells.
%@ genre Fractional Division
%@ also fracdiv
%@ text Divide the[ white{blocks}] cells into connected parts that hold one fraction or whole number each. It equals the
%@ text number of dots in its part divided by the number of the part's cells, its own cell included.
%@ source puzz.link
%@ clue numerators: numbers 0..999
%@ clue denominators: numbers 0..999 told
%@ clue dots: numbers 1..9 told
%@ answer parts: parts
%@ draw numerators: none
%@ draw denominators: none
%@ draw dots: 1=pips-1 2=pips-2 3=pips-3 4=pips-4 5=pips-5 6=pips-6 7=pips-7 8=pips-8 9=pips-9
%@ glyph pip: circle .09 fill ink
%@ glyph pips-1: pip; silent; chars "•"
%@ glyph pips-2: pip at -.25,.25; pip at .25,-.25; silent; chars "•2"
%@ glyph pips-3: pips-2; pip; chars "•3"
%@ glyph pips-4: pips-2; pip at -.25,-.25; pip at .25,.25; chars "•4"
%@ glyph pips-5: pips-4; pip; chars "•5"
%@ glyph pips-6: pips-4; pip at -.25,0; pip at .25,0; chars "•6"
%@ glyph pips-7: pips-6; pip; chars "•7"
%@ glyph pips-8: pips-6; pip at 0,-.25; pip at 0,.25; chars "•8"
%@ glyph pips-9: pips-8; pip; chars "•9"

&blocks.
&reject("the denominator at {C:cell} has no number above it") :- denominators(C), not numerators(C,_).
&reject("the fraction at {C:cell} divides by 0") :- denominators(C,0).

fraction(S,N,D) :- numerators(S,N), denominators(S,D).
fraction(S,N,1) :- numerators(S,N), not denominators(S).

&partition_around(numerators).
% The dots times the denominator equal the cells times the numerator.
term(S,dots(C),D*K) :- fraction(S,_,D), owns(S,C), dots(C,K).
term(S,cell(C),-N)  :- fraction(S,N,_), owns(S,C).
:- fraction(S,_,_), #sum { V,X : term(S,X,V) } != 0.

#program picture.
&draw(plain,C,(N,"/",D)) :- numerators(C,N), denominators(C,D).
&draw(plain,C,N)         :- numerators(C,N), not denominators(C).
&draw(plain,C,"?")       :- numerators(C), not numerators(C,_).
