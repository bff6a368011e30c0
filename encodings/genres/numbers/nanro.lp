%@ genre Nanro
%@ text Write digits in some cells, at least one in each region. A digit tells how many digits its region has. Equal
%@ text digits of different regions share no edge. All digits are connected through their edges, and they fill no 2×2
%@ text square. [{unknown}A question mark stands for a digit.]
%@ source LM 2017, round 6
%@ reading A digit counts the filled cells of its region.
%@ reading A cell in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&self_counting_regions.
&unequal_across_borders(value).
&no_2x2(filled).
&connected(filled).

%@ rule self-counting-regions
%! Each region has a digit in at least one cell, and each of its digits tells how many digits the region has. A cell in
%! no region stays empty. [{unknown}A question mark stands for a digit, which is not written.]
%@ clue regions: regions
%@ clue unknown: marks
%@ answer digits: digits 1..

&region_sizes.
&question_marks(allowed).

allowed(C,1..N) :- unknown(C), regions(C,R), size(R,N).
holds(R,V)      :- value(C,V), regions(C,R).

:- region(R), not holds(R,_).
:- holds(R,V), #count { C : regions(C,R), filled(C) } != V.

#show value/2.  #show filled/1.

#program plain.
{ digits(C,1..N) } :- regions(C,R), size(R,N).

%@ rule unequal-across-borders
%! Equal digits of different regions do not share an edge.
%@ input digit: digits = digits
%@ clue regions: regions

border(A,B) :- edge(A,B), regions(A,R), regions(B), not regions(B,R).

:- border(A,B), digit(A,V), digit(B,V).
