%@ genre Key West
%@ text Every cell is an island. Join some neighbouring islands by bridges, and write on each island how many bridges it
%@ text has, from 0 to 4. Neighbours have different numbers. All bridges form one network. Some numbers are given.
%@ source puzz.link
%@ key layers lines
%! Each island bears the number of its bridges, and neighbours bear different numbers. The bridges form one network.
%@ needs square
%@ answer lines: lines
%@ answer digits: numbers 0..4
%@ draw board: bare
%@ draw digits: white-circle
%@ glyph island: circle .37 width .03; chars ""

{ lines(A,B) } :- edge(A,B).

digits(C,N) :- cell(C), N = 0..4, #count { A : lines(A,C); B : lines(C,B) } = N.

:- edge(A,B), digits(A,N), digits(B,N).

&connected_by(lines, lines).

#program picture.
&draw(island,C) :- cell(C), not digits(C).
