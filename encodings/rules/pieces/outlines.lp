% The outlines of parts: whether they are rectangles, and how wide and high.

%@ rule ragged-parts
%! It exports ragged(C): the part of C is no rectangle, and notch(C): it turns at C around a position that it lacks.
%! In notch(C,D), that position lies between the direction D and the next one clockwise.
%@ helper
%@ example &ragged_parts.  :- numbers(C), ragged(C).
%@ needs square
%@ input parts: parts

&exits(parts).

notch(C,D) :- exit(C,D), clockwise(D,E), exit(C,E), step(C,D,B), not exit(B,E).
notch(C)   :- notch(C,_).
ragged(C)  :- notch(C).
ragged(B)  :- ragged(A), parts(A,B).
ragged(A)  :- ragged(B), parts(A,B).

#show ragged/1.  #show notch/1.  #show notch/2.

%@ rule all-rectangles
%! Every part is a rectangle.
%@ helper
%@ example &as_parts(black).  &all_rectangles(group).
%@ input parts: parts

&ragged_parts(parts).
:- notch(C).

%@ rule all-squares
%! Every part is a square. It exports width(C,N).
%@ helper
%@ example &rectangles.  &all_squares.
%@ input parts: parts

&all_rectangles(parts).
&part_runs(parts).
:- width(C,N), not height(C,N).

#show width/2.

%@ rule part-runs
%! It exports width(C,N) and height(C,N): the unbroken run of the part of C along its row, or its column, has N cells.
%@ helper
%@ example &part_runs.  :- numbers(C,N), not width(C,N), not height(C,N).
%@ needs square
%@ input parts: parts

joins(A,D,B) :- parts(A,B), step(A,D,B).

upto(C,D,1)   :- parts(C), D = (e;s), not joins(_,D,C).
upto(B,D,N+1) :- upto(A,D,N), joins(A,D,B).
run(C,D,N)    :- upto(C,D,N), not joins(C,D,_).
run(A,D,N)    :- run(B,D,N), joins(A,D,B).

width(C,N)  :- run(C,e,N).
height(C,N) :- run(C,s,N).

#show width/2.  #show height/2.

%@ rule symmetric-parts
%! Every part looks the same after half a turn.
%@ needs square
%@ input parts: parts

joins(A,B; B,A) :- parts(A,B).

% The rows and columns of the part of C, and twice its middle one.
place(C,row,C/1000; C,col,C\1000) :- cell(C).
spans(C,Axis,K)                   :- parts(C), place(C,Axis,K).
spans(B,Axis,I)                   :- spans(A,Axis,I), joins(A,B).
middle(C,Axis,I+J)                :- spans(C,Axis,I), not spans(C,Axis,I-1), spans(C,Axis,J), not spans(C,Axis,J+1),
                                     place(C,Axis,K), I <= K, K <= J.

% The turned part spans the same box, so if it hangs together, it crosses the part and is that.
facing(C,1000*Y+X-C) :- middle(C,row,Y), middle(C,col,X).
:- facing(C,M), parts(C,B), not parts(M+C-B,M).
