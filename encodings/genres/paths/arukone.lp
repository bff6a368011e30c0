%! Draw lines through the centres of neighbouring cells. Cells may stay empty.
%@ genre Arukone
%@ also Numberlink, numlin
%@ text Join each pair of equal labels by a line through the centres of neighbouring cells. No cell is used twice, and
%@ text cells may stay empty.
%@ source LM 2017, round 1
%@ clue ends: labels
%@ answer lines: lines

&reject("the end {C:ends} at {C:cell} has no partner") :- ends(C,L), #count { A : ends(A,L) } < 2.
&reject("the label {L:ends} at {L:cell} stands at more than two ends") :- ends(L,L), #count { A : ends(A,L) } > 2.

#program plain.
{ lines(A,B) } :- edge(A,B).

&open_lines(ends).
&matching_ends.

%@ rule matching-ends
%! No line joins two different labels.
%@ clue ends: labels
%@ input lines: lines

#program plain.
carries(C,L) :- ends(C,L).
carries(B,L) :- carries(A,L), lines(A,B).
carries(A,L) :- carries(B,L), lines(A,B).

:- ends(C,L), carries(C,M), L != M.
