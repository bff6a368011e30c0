%! Write a number in every cell.
%@ genre Fillomino
%@ source LM 2017, round 4
%@ answer digits: digits
%@ size 10x10

#program plain.
1 { digits(C,1..N) } 1 :- cell(C), cells(N).
&part_sizes.

#program lazy.
% Large parts without a given number are rare and costly, so they are measured only where the search has met one.
&grown_parts(measured).
measured(C) :- refined(C).
&unsure(C) :- unmeasured(C).
