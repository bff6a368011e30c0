%@ size 10x10
%@ setter numbers: 1..5
%@ setter black: 55%

#program redundant.
:- black(C), not size(C,_).
:- cell(C), #count { N : size(C,N) } > 1.
:- offers(C,N), N > 1, not offers(C,N-1).
:- black(C), not offers(C,2).
:- diagonal(A,B), size(A,N), size(B,N), N < 7, not black(C) : adj(A,C), adj(B,C).

#program draft.
largest(5).

#program setter.
% Where much is white, it takes long to show that no further islands fit.
:- cell(C), not rim(C), not black(C), not black(B) : touch(C,B).
