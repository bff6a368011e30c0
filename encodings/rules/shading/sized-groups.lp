% The sizes of connected groups.

%@ rule group-size
%! Each connected group of {member} cells has exactly {size} cell(s).
%@ input member: cells = black
%@ param size: number 1..

% Single cells and pairs can be told by their neighbours alone.
&no_adjacent(member) :- size(1).
&in_pairs(member)    :- size(2).

larger(C) :- size(N), N > 2, member(C).
radius(N) :- size(N), cells(Cells), N <= Cells.
&groups(larger, radius).

:- size(N), leader(A),   #count { C : joined(A,C) } < N.
:- size(N), joined(A,A), #count { C : joined(A,C) } > N.

%@ rule group-sizes
%! The connected groups of {member} cells have exactly these sizes, in any order: {sizes}.
%@ input member: cells = black
%@ param sizes: list 1..

wanted(N,Times) :- sizes(_,N), Times = #count { I : sizes(I,N) }.
radius(N)       :- N = #max { 0; M : sizes(_,M), cells(Cells), M <= Cells }.
&groups(member, radius).

sized(A,N) :- leader(A), wanted(N,_), #count { C : joined(A,C) } = N.

:- leader(A), not sized(A,_).
:- wanted(N,Times), #count { A : sized(A,N) } != Times.

%@ rule islands
%! Every group of {member} cells holds exactly one number, which tells how many cells it has.
%@ input member: cells = black
%@ clue numbers: numbers

% island(G,C): the cell C is in the group of the number at G.
island(G,G) :- numbers(G).

:- numbers(G,N), #count { C : island(G,C) } != N.
:- numbers(G), not member(G).

#show island/2.

#program plain.
island(G,B) :- island(G,A), adj(A,B), member(B), not numbers(B).
owned(C)    :- island(_,C).

:- member(C), not owned(C).
:- island(G,A), adj(A,B), numbers(B), B != G.

%@ rule groups
%! The connected groups of {member} cells. It exports leader(A) for the first cell of each, and joined(A,C) for its
%! cells. A group is followed for `radius` steps, so one that goes further shows more than `radius` cells.
%@ helper
%@ example radius(4).  &groups(black, radius).
%@ input member: cells = black
%@ input radius: relation 1

joined(A,A) :- member(A), not member(B) : edge(B,A).
follower(C) :- joined(A,C), A < C.
leader(A)   :- joined(A,A), not follower(A).

#show leader/1.  #show joined/2.

#program plain.
span(C,N) :- cell(C), radius(N).
&within(span).
joined(A,C) :- joined(A,B), adj(B,C), A < C, member(C), near(A,C).
