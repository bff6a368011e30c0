%! Every circle ends up in a pot, and every pot gets a circle.
%@ genre Yosenabe
%@ text Move the circles, each in one straight line along its row or column, and draw their tracks. No track shares a
%@ text cell with another track or circle. A pot is a connected group of grey cells. Every circle ends up in a pot, and
%@ text every pot gets at least one. A number in a pot is the sum of the numbers on its circles.
%@ source puzz.link
%@ reading A circle that starts in a pot may stay. A `?` on a circle stands for any number from 1.
%@ needs square
%@ clue numbers: numbers 1..
%@ clue pots: marks
%@ clue totals: numbers 1..
%@ draw numbers: circled
%@ draw pots: tint

&moving_pieces(numbers, totals).
&straight_tracks.
&pot_totals.
&tracks(numbers).

served(C) :- occupied(C), pots(C).
served(B) :- served(A), adj(A,B), pots(B).

:- occupied(C), not pots(C).
:- pots(C), not served(C).

%@ rule pot-totals
%! A total lies in a pot that has no other, and is the sum of the circles that end up there.
%@ clue numbers: numbers 1..
%@ clue pots: marks
%@ clue totals: numbers 1..
%@ answer lines: lines
%@ draw totals: plain

&tracks(numbers).
&cargo(numbers, numbers).

within(T,T) :- totals(T).
within(T,B) :- within(T,A), pots(A), adj(A,B), pots(B).

:- totals(T), not pots(T).
:- within(T,C), totals(C), C != T.

% A hidden number is at least 1, and can make up for any lack.
hidden(C)  :- occupied(C), not delivered(C,_).
least(C,V) :- delivered(C,V).
least(C,1) :- hidden(C).
vague(T)   :- within(T,C), hidden(C).

:- totals(T,N), #sum { V,C : within(T,C), least(C,V) } > N.
:- totals(T,N), #sum { V,C : within(T,C), least(C,V) } < N, not vague(T).
