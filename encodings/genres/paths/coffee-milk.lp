%@ genre Coffee Milk
%@ text Join circles by straight lines along the rows and columns. Lines do not cross, or pass over a circle, and none
%@ text joins a white circle to a black one. Each group of joined circles has exactly one grey circle, and as many white
%@ text circles as black ones. Only a grey circle may stay alone.
%@ source puzz.link
%! No line joins white to black. Each group has exactly one grey circle, and as many white as black ones.
%@ needs square
%@ clue circles: symbols w b g
%@ answer links: link marks
%@ draw circles: w=white-circle b=black-circle g=grey-circle
%@ draw links: line

&spans(circles).
{ links(A,B) } :- span(A,B).
&uncrossed_links(links).

joined(A,B; B,A) :- links(A,B).
group(G,G) :- circles(G,g).

:- joined(A,B), circles(A,w), circles(B,b).
:- circles(C), #count { G : group(G,C) } != 1.
:- circles(G,g), #sum { 1,C : group(G,C), circles(C,w); -1,C : group(G,C), circles(C,b) } != 0.

#program plain.
group(G,B) :- group(G,A), joined(A,B), not circles(B,g).

:- group(G,A), joined(A,B), circles(B,g), B != G.
