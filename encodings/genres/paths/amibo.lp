%@ genre Amibo
%@ text Draw bars along the rows and columns, each through whole[ white{blocks}] cells without a circle. Two may cross in
%@ text a cell, and bars that meet end to end are one. Exactly one bar ends at each circle, and a number tells how many
%@ text cells that bar has. Each bar crosses at least one bar of its own length. Through their crossings all bars hang
%@ text together, and they close no ring.
%@ source puzz.link
%! Exactly one bar ends at each circle, and a number is its length. Each bar crosses one of its own length. The bars
%! form one network without a ring.
%@ needs square
%@ clue numbers: numbers 1..
%@ answer bars: symbols level upright both
%@ draw numbers: white-circle
%@ draw bars: level=level upright=upright both=both-bars
%@ glyph both-bars: level; upright; chars "━╋━"

&blocks.
{ bars(C,(level;upright;both)) } 1 :- cell(C), not numbers(C).

% has(C,D): a bar runs through C, towards the east or the south.
has(C,e)      :- bars(C,(level;both)).
has(C,s)      :- bars(C,(upright;both)).
onward(A,D,B) :- has(A,D), step(A,D,B), has(B,D).

place(C,D,1)   :- has(C,D), not onward(_,D,C).
place(B,D,K+1) :- place(A,D,K), onward(A,D,B).
length(C,D,K)  :- place(C,D,K), not onward(C,D,_).
length(A,D,K)  :- length(B,D,K), onward(A,D,B).

ends(C,D,B) :- numbers(C), step(C,D,B), has(B,D).
ends(C,D,A) :- numbers(C), step(A,D,C), has(A,D).
:- numbers(C), #count { B : ends(C,_,B) } != 1.
:- numbers(C,N), ends(C,D,B), not length(B,D,N).

matched(C,(e;s)) :- length(C,e,N), length(C,s,N).
matched(B,D)     :- matched(A,D), onward(A,D,B).
:- has(C,D), not onward(C,D,_), not matched(C,D).

joined(A,B) :- onward(A,_,B).
&connected_by(bars, joined).
&encloses_nothing(joined).
:- not bars(_).
