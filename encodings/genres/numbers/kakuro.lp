%! Write a digit from 1 to 9 in every cell. No digit occurs twice in a run of cells between blocks, and a number on a
%! block is the sum of the run that starts to its right or below it.
%@ genre Kakuro
%@ also Cross Sums
%@ text Write a digit from 1 to 9 in every white cell. A number on a block is the sum of the run of digits to its right
%@ text or below it, and no digit repeats in a run.
%@ source LM 2017, round 7
%@ reading A run without a sum repeats no digit either.
%@ needs square
%@ clue blocks: blocks
%@ answer digits: digits 1..

&runs.

{ digits(C,V) : candidate(C,V) } 1 :- cell(C).

holds(R,V) :- run(R,C), digits(C,V).

:- length(R,K), #count { V : holds(R,V) } < K.
:- total(R,N), #sum { V : holds(R,V) } != N.

#program plain.
candidate(C,1..9) :- cell(C).

%@ rule runs
%! The runs of cells between blocks, across and down, and the sums that the blocks before them tell.
%@ helper
%@ clue across: numbers on-blocks
%@ clue down: numbers on-blocks
%@ draw across: across-sum
%@ draw down: down-sum
%@ needs square

&reject("no run follows the sum across at {B:cell}") :- across(B), not cell(B+1).
&reject("no run follows the sum down at {B:cell}")   :- down(B), not cell(B+1000).

% A run is named by the position before it and the step that leads along it.
run((C-Step,Step),C)        :- cell(C), Step = (1;1000), not cell(C-Step).
run((B,Step),C+Step)        :- run((B,Step),C), cell(C+Step).
length((B,Step),(C-B)/Step) :- run((B,Step),C), not cell(C+Step).

total((B,1),N)    :- across(B,N).
total((B,1000),N) :- down(B,N).

#show run/2.  #show length/2.  #show total/2.
