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

#program setter.
% Sums near the least or the greatest of their length leave few ways to fill a run.
extreme(R,K*(K+1)/2+D)            :- length(R,K), D = 0..2.
extreme(R,K*(19-K)/2-D)           :- length(R,K), D = 0..2.
possible(R,K*(K+1)/2..K*(19-K)/2) :- length(R,K).

1 { across(B,N) : possible((B,1),N) } 1  :- length((B,1),_), area(B).
1 { down(B,N) : possible((B,1000),N) } 1 :- length((B,1000),_), area(B).

telling(R) :- total(R,N), extreme(R,N).

:- run((A,1),C), run((B,1000),C), area(A), area(B), not telling((A,1)), not telling((B,1000)).
