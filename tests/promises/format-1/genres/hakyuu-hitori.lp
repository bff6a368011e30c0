%! The digits of the Hakyuu are the numbers of the Hitori.
%@ genre Hakyuu Hitori
%@ source LM 2017, round 3
%@ reading Black cells keep their digits, and need no duplicate.
%@ size 7x7
%@ solver --trans-ext=dynamic --eq=3
%@ answer digits: digits
%@ answer black: marks

% The solver options restore clasp's defaults, since those of Hakyuu suit easy searches only.
&hakyuu.
&hitori(numbers(digits)).

#program setter.
% A cell that could take either colour leaves a second solution. So a black cell repeats a digit that must stay white,
% and a white cell is beside a black one. Boards under five cells wide leave no room for that.
needed(A) :- line(L,A), line(L,B), A != B, digits(A,V), digits(B,V), not black(B), adj(B,N), N != A, black(N).
roomy     :- rows(R), cols(K), R > 4, K > 4.

:- roomy, black(C), not needed(C).
:- roomy, cell(C), not black(C), not black(N) : adj(C,N).
