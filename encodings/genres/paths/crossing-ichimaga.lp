%@ genre Crossing Ichimaga
%@ also ichimagax
%@ text Join all circles into one network by lines through the centres of neighbouring cells. A line runs from one circle
%@ text to another and turns at most once. Lines do not branch. Two may cross where both go straight, which does not join
%@ text them. A number tells how many lines end at its circle.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 1..4
%@ answer lines: lines

&circle_network.
