% Small genres that put each general helper to work. helpers.py reads them.

%@ rule try-windows
%@ genre Windows
%@ clue numbers: numbers
%@ clue totals: numbers
%@ answer digits: digits
{ digits(C,1..2) } 1 :- cell(C).
&window_counts(numbers, adj, digits).
&window_sums(totals, touch, digits).

%@ rule try-region-windows
%@ genre Region Windows
%@ clue numbers: numbers
%@ answer digits: digits
{ digits(C,1..2) } 1 :- cell(C).
&region_windows.
&window_counts(numbers, mate, digits).
&window_distinct(within, digits).

%@ rule try-beams
%@ genre Beams
%@ clue numbers: numbers
%@ clue sides: outside
%@ answer black: marks
&blocks.
&shading.
origin(C,(n;e;s;w;se)) :- numbers(C).
origin(O,D)            :- sides(O), facing(O,_,Offset), direction(D,Offset).
&beams(origin).
:- numbers(C,N), #count { B : sees(C,_,B) } != N.
:- sides(O,N), N > 0, not hits(O,_,N,_).
:- sides(O,0), not escapes(O,_).

%@ rule try-first-seen
%@ genre First Seen
%@ answer digits: digits
&blocks.
{ digits(C,1..2) } 1 :- cell(C).
&first_seen(digits).
:- digits(C,V), meets(C,_,V).

%@ rule try-connected-by
%@ genre Connected By
%@ answer black: marks
&blocks.
&shading.
&connected_by(black, contact).
joined(A,B) :- edge(A,B), black(A), black(B).
&no_cycles(joined, edge).

%@ rule try-sized-parts
%@ genre Sized Parts
%@ clue numbers: numbers
%@ answer black: marks
&shading.
&as_parts(black).
&sized_parts(numbers, group).
&parts_around(numbers, group, owns(other)).
:- black(C), not owned(C).

%@ rule try-partition
%@ genre Partition
%@ clue numbers: numbers
%@ answer parts: parts
&blocks.
&partition.
:- numbers(C,N), not size(C,N).
:- #count { H : head(H) } > 3.

%@ rule try-partition-up-to
%@ genre Partition Up To
%@ answer parts: parts
&partition_up_to(most(3)).
:- size(C,1).

%@ rule try-congruence
%@ genre Congruence
%@ clue seeds: marks
%@ answer parts: parts
&partition_around(seeds).
pair(A,B) :- seeds(A), seeds(B), A < B.
&congruence(owns, pair).
:- pair(A,B), not congruent(A,B).

%@ rule try-outlines
%@ genre Outlines
%@ clue numbers: numbers
%@ answer black: marks
&blocks.
&shading.
&as_parts(black).
&all_squares(group).
&as_parts(-black, group(rest)).
&ragged_parts(rest).
&part_runs(rest, width(wide)).
:- rest(C), not ragged(C).
:- numbers(C,N), not wide(C,N).

%@ rule try-bank
%@ genre Bank
%@ answer digits: digits
{ digits(C,1..2) } 1 :- cell(C).
bank(1,0,0).  bank(2,0,0..1).  bank(3,0..1,0).
&value_parts(digits).
&bank_parts(bank, group).

%@ rule try-exits
%@ genre Exits
%@ clue circles: symbols tip straight turn tee crossing
%@ clue numbers: numbers
%@ answer lines: lines
{ lines(A,B) } :- edge(A,B).
&exits.
&segments.
shape(C,tip) :- tip(C).  shape(C,straight) :- straight(C).  shape(C,turn) :- turn(C).
shape(C,tee) :- tee(C).  shape(C,crossing) :- crossing(C).
:- circles(C,S), not shape(C,S).
:- numbers(C,N), not segment(C,across,N), not arm_length(C,s,N).

%@ rule try-fence-exits
%@ genre Fence Exits
%@ answer fence: fence
{ fence(P,Q) } :- separates(P,Q,_,_).
&fence_exits.
:- straight(P).
:- vertex(1001,ne,P), not turn(P).

%@ rule try-strands
%@ genre Strands
%@ clue arrows: symbols n e s w
%@ needs square
%@ answer lines: lines
&crossing_loops.
&one_strand.
&flows.
:- arrows(C,D), not leaves(C,D).
