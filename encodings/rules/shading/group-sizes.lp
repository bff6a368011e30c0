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

% A clash with another rule shows far sooner in the small shapes, or in the parity of the other cells, as a loop has it.
#program lemma.
&small_groups(member).
&parity(-member).

covers(single,1; pair,2; (bar;bend),3; (i;l;o;s;t),4).
needed(N,Times) :- N = 1..4, Times = #count { I : sizes(I,N) }.
odd_rest        :- cells(Cells), Odd = #count { I : sizes(I,N), N\2 = 1 }, (Cells+Odd)\2 = 1.

:- needed(N,Times), #count { A,F : placed(Shape,F,A), covers(Shape,N) } != Times.
:- odd, not odd_rest.
:- odd_rest, not odd.
