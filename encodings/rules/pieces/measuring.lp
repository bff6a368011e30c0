% The cells and sizes of parts. Groups of marks and of equal values are parts too, by way of the first two rules.

%@ rule as-parts
%! The connected groups of {member} cells, as parts. It exports group(C) and group(A,B), to bind to an input `parts`.
%@ helper
%@ example &as_parts(black).  &sized_parts(numbers, group).
%@ input member: cells = black

group(C)   :- member(C).
group(A,B) :- edge(A,B), member(A), member(B).

#show group/1.  #show group/2.

%@ rule value-parts
%! The connected groups of cells with the same value(C,V), as parts. It exports group(C) and group(A,B).
%@ helper
%@ example &value_parts(digits).  &all_rectangles(group).
%@ input value: relation 2 = digits

group(C)   :- value(C,_).
group(A,B) :- edge(A,B), value(A,V), value(B,V).

#show group/1.  #show group/2.

%@ rule parts-around
%! It exports owns(S,C): C lies in the part of the {seeds} cell S, and owned(C): its part has such a cell.
%@ helper
%@ example &parts_around(numbers).  :- parts(C), not owned(C).
%@ input seeds: cells = numbers
%@ input parts: parts

start(S)        :- seeds(S), parts(S).
joins(A,B; B,A) :- parts(A,B).
&spread(start, joins, reaches(owns), reached(owned)).

#show owns/2.  #show owned/1.

%@ rule sized-parts
%! For each sizes(S,N), the part of the cell S has N cells; a cell in no part has 0. It exports owns(S,C).
%@ helper
%@ example &sized_parts(numbers).
%@ input sizes: relation 2 = numbers
%@ input parts: parts

% A part that is too large shows one cell too many within N steps.
&within(sizes).

joins(A,B; B,A) :- parts(A,B).
owns(S,S)       :- sizes(S,_), parts(S).
owns(S,B)       :- owns(S,A), joins(A,B), near(S,B).
:- sizes(S,N), #count { C : owns(S,C) } != N.

#show owns/2.

%@ rule part-census
%! Every part, named by its first cell. It exports head(H), holds(H,C), and size(C,N) for each cell of a part. The cost
%! grows with the square of the board's cells, and that of `size` with their cube.
%@ helper
%@ example &part_census.  :- #count { H : head(H) } != 3.
%@ input parts: parts

radius(N) :- cells(N).
&census_within(parts, radius).

#show head/1.  #show holds/2.  #show size/2.

%@ rule parts-up-to
%! No part has more than {most} cell(s). It exports what `part-census` does, at far less cost.
%@ helper
%@ example &parts_up_to(most(5)).  :- head(H), not size(H,5).
%@ input parts: parts
%@ param most: number 1..

&census_within(parts, most).
:- most(N), grown(S,S), #count { C : grown(S,C) } > N.

#show head/1.  #show holds/2.  #show size/2.

%@ rule census-within
%! Parts, followed for `radius` steps from each cell that has no earlier neighbour in its part.
%@ helper
%@ input parts: parts
%@ input radius: relation 1

span(C,N) :- cell(C), radius(N).
&within(span).

joins(A,B; B,A) :- parts(A,B).
grown(S,S)      :- parts(S), not parts(_,S).
grown(S,B)      :- grown(S,A), joins(A,B), S < B, near(S,B).
follower(C)     :- grown(S,C), S < C.

head(H)    :- grown(H,H), not follower(H).
holds(H,C) :- head(H), grown(H,C).
size(H,N)  :- head(H), radius(Most), cells(Cells), N = 1..Cells, N <= Most, #count { C : grown(H,C) } = N.
size(B,N)  :- size(A,N), joins(A,B).

#show head/1.  #show holds/2.  #show size/2.  #show grown/2.
