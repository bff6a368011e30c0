% Lines that are travelled from one end to the other.

%@ rule one-way-lines
%! Each line runs from one of the sources to one of the sinks, each of which is the end of one line. Lines do not branch
%! or cross. It exports flow(A,B) for their steps.
%@ helper
%@ example &one_way_lines(numbers, circles).
%@ input sources: relation 1
%@ input sinks: relation 1
%@ input lines: relation 2

{ flow(A,B) } :- lines(A,B).
flow(B,A)     :- lines(A,B), not flow(A,B).

entered(B) :- flow(_,B).
left(A)    :- flow(A,_).
reached(A) :- sources(A).
reached(B) :- reached(A), flow(A,B).

:- flow(A,B), flow(A,C), B < C.
:- flow(A,C), flow(B,C), A < B.
:- sources(A), entered(A).
:- sources(A), not left(A).
:- sinks(B), left(B).
:- sinks(B), not entered(B).
:- entered(C), not sinks(C), not left(C).
:- left(C), not reached(C).

#show flow/2.

%@ rule start-to-goal
%! Draw one path through the centres of neighbouring cells, from S to G, without branches or crossings.
%@ helper
%@ example &start_to_goal.  :- flow(A,B), circles(A), circles(B).
%@ clue start: marks
%@ clue goal: marks
%@ answer lines: lines
%@ draw start: start-mark
%@ draw goal: goal-mark
%@ glyph start-mark: circle .37 fill white width .05; text "S" size .47; chars "S"
%@ glyph goal-mark: circle .37 fill white width .05; text "G" size .47; chars "G"

&reject("there must be exactly one start") :- #count { C : start(C) } != 1.
&reject("there must be exactly one goal") :- #count { C : goal(C) } != 1.
&reject("{C:cell} is both the start and the goal") :- start(C), goal(C).

{ lines(A,B) } :- edge(A,B).
&one_way_lines(start, goal, lines).

#show flow/2.
