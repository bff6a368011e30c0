%! The digits of the Hakyuu are the numbers of the Hitori.
%@ genre Hakyuu Hitori
%@ source LM 2017, round 3
%@ reading Black cells keep their digits, and need no duplicate.
%@ size 7x7
%@ answer digits: digits
%@ answer black: marks

&hakyuu.
&hitori(numbers(digits)).

#program setter.
% A cell that could take either colour leaves a second solution.
twin(A) :- line(L,A), line(L,B), A != B, digits(A,V), digits(B,V), not black(B).

:- black(C), not twin(C).
:- cell(C), not black(C), not black(N) : touch(C,N).
:- cell(C), not rim(C), not black(C), not black(N) : adj(C,N); #count { N : touch(C,N), black(N) } < 2.
