%@ rule group-size
#program redundant.
:- larger(C), not member(A) : adj(C,A).

%@ rule group-sizes
#program redundant.
:- radius(N), joined(A,A), #count { C : joined(A,C) } > N.
:- cells(Cells), Total = #sum { N,I : sizes(I,N), N <= Cells }, #count { C : member(C) } != Total.

#program lemma(square, whole).
% A clash with another rule shows far sooner in the small shapes, or in the parity of the other cells, as a loop has it.
&small_groups(member).
&parity(-member).

covers(single,1; pair,2; (bar;bend),3; (i;l;o;s;t),4).
needed(N,Times) :- N = 1..4, Times = #count { I : sizes(I,N) }.
odd_rest        :- cells(Cells), Odd = #count { I : sizes(I,N), N\2 = 1 }, (Cells+Odd)\2 = 1.

:- needed(N,Times), #count { A,F : placed(Shape,F,A), covers(Shape,N) } != Times.
:- odd, not odd_rest.
:- odd_rest, not odd.

%@ rule islands
#program shortcut.
&island_reach.

island(G,B) :- island(G,A), B = A+(1;-1;1000;-1000), near(G,B), member(B).
owned(C)    :- island(_,C).

:- island(G,A), adj(A,B), not near(G,B), member(B).
:- member(C), not owned(C).

#program lemma(facts).
:- cell(C), #count { G : island(G,C) } > 1.

#program draft.
% Islands that stay within three steps of their number.
close(G,C)  :- cell(G), Y = -3..3, X = |Y|-3..3-|Y|, C = G+1000*Y+X, cell(C).
island(G,B) :- island(G,A), adj(A,B), close(G,B), member(B).
owned(C)    :- island(_,C).

:- member(C), not owned(C).
:- island(G,A), adj(A,B), not close(G,B), member(B).
:- island(G,C), numbers(C), C != G.

%@ rule groups
#program shortcut(square).
joined(A,C) :- joined(A,B), adj(B,C), A < C, member(C), radius(N), C/1000-A/1000 + |C\1000-A\1000| <= N.
