% Lines that are followed from one stop to the next.

%@ rule next-stops
%! Follows the line that leaves C in direction D, for each sources(Tag,C,D), straight over crossings. It exports
%! meets(Tag,S) for the {stops} cell S at which that line arrives.
%@ helper
%@ example source(N,C,D) :- numbers(C,N), step(C,D,_).  &next_stops(source, numbers).  :- meets(N,C), numbers(C,N).
%@ input sources: relation 3
%@ input stops: cells
%@ input lines: relation 2

&exits(lines).
across(D,E; E,D) :- clockwise(D,E).

arrives(T,B,D) :- sources(T,A,D), exit(A,D), step(A,D,B).
arrives(T,B,D) :- arrives(T,A,D), not stops(A), exit(A,D), step(A,D,B).
arrives(T,B,E) :- arrives(T,A,D), not stops(A), not exit(A,D), across(D,E), exit(A,E), step(A,E,B).
meets(T,S)     :- arrives(T,S,_), stops(S).

#show meets/2.

%@ rule turns-before-stop
%! For each counts(C,D,N), a line that leaves C in direction D turns N times before the next {stops} cell.
%@ helper
%@ example asked(C,D,N) :- numbers(C,N), step(C,D,_).  &turns_before_stop(asked, numbers).
%@ input counts: relation 3
%@ input stops: cells
%@ input lines: relation 2

&exits(lines).
across(D,E; E,D) :- clockwise(D,E).

% due(C,D,K): the line enters C in direction D, and has K turns left to make.
due(B,D,N)   :- counts(A,D,N), exit(A,D), step(A,D,B), cells(Cells), N < Cells.
due(B,D,K)   :- due(A,D,K), not stops(A), exit(A,D), step(A,D,B).
due(B,E,K-1) :- due(A,D,K), K > 0, not stops(A), across(D,E), exit(A,E), step(A,E,B).

:- counts(C,D,N), exit(C,D), cells(Cells), N >= Cells.
:- due(C,_,K), stops(C), K > 0.
:- due(C,D,0), not stops(C), not exit(C,D).

%@ rule plain-between
%! Lines end, branch or meet only in {stops} cells.
%@ input stops: cells
%@ input lines: lines

:- lines(C), not stops(C), #count { A : lines(A,C); B : lines(C,B) } != 2.

%@ rule circle-network
%! Lines that turn at most once join all circles into one network. They do not branch, and go straight on where they
%! cross. A number tells how many lines end at its circle.
%@ needs square
%@ clue numbers: numbers 1..4
%@ answer lines: lines
%@ draw numbers: white-circle

{ lines(A,B) } :- edge(A,B).
&exits(lines).

:- tip(C), not numbers(C).
:- tee(C), not numbers(C).
:- not lines(_).
:- numbers(C), not lines(C).
:- numbers(C,N), #count { D : exit(C,D) } != N.

% bent(C,D): a line that has turned leaves C in direction D.
bent(C,D) :- turn(C), not numbers(C), exit(C,D).
bent(B,D) :- bent(A,D), step(A,D,B), not numbers(B), exit(B,D).
:- bent(A,D), step(A,D,B), not numbers(B), not exit(B,D).

&first_cell(numbers).
joined(C)       :- earliest(C).
joined(C)       :- meets(net,C).
source(net,C,D) :- joined(C), step(C,D,_).
&next_stops(source, numbers, lines).

:- numbers(C), not joined(C).
