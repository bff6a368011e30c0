%@ rule numbering
#program redundant.
:- cell(C), not digits(C,_).

%@ rule number-steps
#program redundant.
:- follows(A,B), digits(A,I), not digits(B,I+1).
:- follows(A,B), digits(B,I), not digits(A,I-1).
:- cell(A), #count { B : follows(A,B); end : end(A) } != 1.
:- cell(B), #count { A : follows(A,B); start : digits(B,1) } != 1.
:- digits(B,I), I > 1, not digits(A,I-1) : move(A,B).
:- cell(C), not reached(C).
