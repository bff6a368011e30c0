%! The connected groups of {member} cells have exactly these sizes, in any order: {sizes}.
%@ input member: cells = black
%@ param sizes: list 1..

wanted(N,Times) :- sizes(_,N), Times = #count { I : sizes(I,N) }.
radius(N)       :- N = #max { 0; M : sizes(_,M), cells(Cells), M <= Cells }.
&groups(member, radius).

sized(A,N) :- leader(A), wanted(N,_), #count { C : joined(A,C) } = N.

:- leader(A), not sized(A,_).
:- wanted(N,Times), #count { A : sized(A,N) } != Times.

#program redundant.
:- radius(N), joined(A,A), #count { C : joined(A,C) } > N.
:- cells(Cells), Total = #sum { N,I : sizes(I,N), N <= Cells }, #count { C : member(C) } != Total.
