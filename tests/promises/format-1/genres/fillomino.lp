%! Write a number in every cell.
%@ genre Fillomino
%@ source LM 2017, round 4
%@ reading A part without a given number may have any size.
%@ answer digits: digits
%@ draw digits: areas
%@ solver --lookahead=atom,1
%@ setter digits: given
%@ size 10x10

#program plain.
1 { digits(C,1..N) } 1 :- cell(C), cells(N).
&part_sizes.

#program shortcut.
measured(C) :- cell(C), not given_digits(C,_).
&grown_parts(measured).

#program lazy.
% Large parts without a given number are rare and costly, so they are measured only where the search has met one.
measured(C) :- refined(C).
measured(B) :- refined(C), adj(C,B), not given_digits(B,_).
&grown_parts(measured).
&unsure(C) :- unmeasured(C).

#program draft.
% Generated puzzles keep to small parts.
1 { digits(C,1..8) } 1 :- cell(C).
&part_sizes.
