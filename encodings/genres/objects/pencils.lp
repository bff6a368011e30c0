%! Each cell is part of a pencil's body, a pencil's tip, or part of a line. A body is a straight row of cells, with its
%! one tip at an end, pointing away. A printed tip is one.
%@ genre Pencils
%@ text Fill the grid with pencils and the lines that they draw. A pencil is a straight body, one cell wide, with a tip
%@ text in the next cell at one end. From each tip a line runs on through the centres of as many further cells as the
%@ text body has. Lines do not branch, and every cell belongs to exactly one body, tip or line. A number lies in a body
%@ text and tells its length; a body may have any count of numbers. Some tips may be given.
%@ source classic
%@ needs square
%@ clue numbers: numbers 1..
%@ clue printed: directions
%@ answer parts: parts
%@ answer tips: directions
%@ answer lines: lines
%@ glyph pencil-tip: turns; polygon -.5,-.5 0,0 -.5,.5 fill white; polygon -.2,-.2 0,0 -.2,.2 fill ink; chars "▶" "▼" "◀" "▲"
%@ key layers tips
%@ draw tips: none
%@ draw printed: pencil-tip
%@ draw parts: none

1 { body(C,D) : step(C,D,_); tips(C,D) : step(_,D,C); trail(C) } 1 :- cell(C).
{ lines(A,B) } :- edge(A,B).

:- printed(C,D), not tips(C,D).
:- body(A,D), step(A,D,B), not body(B,D), not tips(B,D).
:- tips(B,D), step(A,D,B), not body(A,D).

parts(C)   :- body(C,_).
parts(A,B) :- body(A,D), body(B,D), step(A,(e;s),B), step(A,D,B).
parts(A,B) :- body(A,D), body(B,D), step(A,(e;s),B), step(B,D,A).

&pencil_numbers.
&pencil_lines.

#program picture.
&draw(pencil_tip,C,D) :- tips(C,D), not printed(C).
&draw(tint,C)         :- parts(C).
&draw(wall,edge(A,B)) :- parts(A), adj(A,B), not parts(A,B), not parts(B,A).

%@ rule pencil-lengths
%! It exports length(C,N) for the tip and the body of each pencil, whose body has N cells.
%@ helper
%@ answer parts: parts
%@ answer tips: directions

joined(A,B; B,A) :- parts(A,B).

% Going in direction D, C is the Kth cell of a part.
rank(C,D,1)   :- parts(C), step(C,D,_), not joined(A,C) : step(A,D,C).
rank(B,D,K+1) :- rank(A,D,K), step(A,D,B), joined(A,B).

length(B,N) :- rank(A,D,N), step(A,D,B), tips(B,D).
body(A,D,N) :- rank(A,D,N), step(A,D,B), tips(B,D).
body(A,D,N) :- body(B,D,N), step(A,D,B), joined(A,B).
length(C,N) :- body(C,_,N).

#show length/2.

%@ rule pencil-numbers
%! A number lies in the body of a pencil, and tells its length.
%@ clue numbers: numbers 1..
%@ answer parts: parts

&pencil_lengths.

:- numbers(C), not parts(C).
:- numbers(C,N), not length(C,N).
:- numbers(C,N), length(C,M), M != N.

%@ rule pencil-lines
%! One line leaves each tip, and is as long as the pencil's body. Lines do not branch or meet, and take all the cells
%! that no body has.
%@ answer parts: parts
%@ answer tips: directions
%@ answer lines: lines

&pencil_lengths.

1 { flow(A,B); flow(B,A) } 1 :- lines(A,B).

:- parts(C), lines(C).
:- tips(C), flow(_,C).
:- cell(C), not parts(C), not tips(C), #count { A : flow(A,C) } != 1.
:- flow(C,A), flow(C,B), A < B.

% After C, the line has K steps to go.
left(C,K)   :- tips(C), length(C,K).
left(B,K-1) :- left(A,K), K > 0, flow(A,B).

:- left(C,0), flow(C,_).
:- left(C,K), K > 0, not flow(C,_).
:- lines(C), not left(C,_).
