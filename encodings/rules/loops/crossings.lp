% Lines that may cross, where each goes straight on.

%@ rule crossing-loops
%! Draw lines through the centres of neighbouring cells, so that they close into loops that may cross but do not branch.
%! It exports what `exits` does.
%@ helper
%@ example &crossing_loops.  &one_strand.
%@ answer lines: lines

{ lines(A,B) } :- edge(A,B).

&exits(lines).
:- tip(C).
:- tee(C).
:- not lines(_).

#show exit/2.  #show tip/1.  #show straight/1.  #show turn/1.  #show tee/1.  #show crossing/1.

%@ rule strands
%! Lines as a graph in which those that cross stay apart. It exports strand((C,Axis),C) for the line that runs `across`
%! or `down` in C, and continues(X,Y), both ways, for two such nodes of one line.
%@ helper
%@ example &strands.  start((C,A)) :- numbers(C), strand((C,A),C).  &spread(start, continues).
%@ input lines: relation 2

&exits(lines).

axis(e,across; w,across; n,down; s,down).
strand((C,Axis),C) :- exit(C,D), axis(D,Axis).
bend(C)            :- strand((C,across),C), strand((C,down),C), not crossing(C).

continues((A,Axis),(B,Axis)) :- exit(A,D), step(A,D,B), axis(D,Axis).
continues((C,across),(C,down); (C,down),(C,across)) :- bend(C).

#show strand/2.  #show continues/2.

%@ rule one-strand
%! All that is drawn is one line, which goes straight on where it crosses itself.
%@ helper
%@ example &crossing_loops.  &one_strand.
%@ input lines: relation 2

#program plain.
&strands(lines).
&connected_nodes(strand, continues).
