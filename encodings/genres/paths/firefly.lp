%@ genre Firefly
%@ also Hotaru Beam
%@ text Each circle is a firefly. From the dot of each, draw a line through the centres of neighbouring cells to a
%@ text firefly, which may be the same one, but not to its dot. Lines do not branch or cross, and together they join all
%@ text fireflies into one network. A number tells how often the line from that firefly turns.
%@ source puzz.link
%@ reading A firefly without a dot sends no line, but belongs to the network.
%! A line runs from each dot to a side of a firefly that has no dot. A number tells how often it turns.
%@ needs square
%@ clue fireflies: pointers
%@ answer lines: lines
%@ draw fireflies: none
%@ glyph firefly: circle .34 fill white width .05; value size .45; chars "({})"
%@ glyph lantern: turns; circle .1 at -.16,0 fill ink; chars "•"

{ lines(A,B) } :- edge(A,B).
&plain_between(fireflies).
&one_line(anchors(fireflies)).
&visits(fireflies).

{ flow(A,B) } :- lines(A,B).
flow(B,A)     :- lines(A,B), not flow(A,B).

:- flow(A,B), flow(A,C), B < C.
:- flow(A,C), flow(B,C), A < B, not fireflies(C).
:- fireflies(A,D), not flow(A,B) : step(A,D,B).
:- fireflies(A), not fireflies(A,_), flow(A,_).

asked(C,D,N) :- fireflies(C,D,N).
&turns_before_stop(asked, fireflies, lines).

#program picture.
&draw(firefly,C,N)        :- fireflies(C,_,N).
&draw(firefly,C)          :- fireflies(C), not fireflies(C,_,_).
&draw(lantern,edge(A,B))  :- fireflies(A,D), direction(D,Offset), B = A+Offset.
