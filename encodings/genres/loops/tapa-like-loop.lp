%@ genre Tapa-Like Loop
%@ also tapaloop
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It avoids the cells with
%@ text numbers. Each time that it passes through the eight cells around such a cell, it visits some of them in a row.
%@ text The numbers tell, in any order, how many it visits each time. [A question mark stands for any number above 0, or
%@ text for 0 too if it is alone.{tapa=?}]
%@ source puzz.link
%! The loop avoids the numbers, which are the lengths of its separate stretches in the cells around them.
%@ needs square
%@ clue tapa: clusters
%@ answer lines: lines

&loops.
&one_line.

:- tapa(C), lines(C).

onward(C,A,B) :- tapa(C), circling(C,A,B), lines(A,B).
onward(C,A,B) :- tapa(C), circling(C,A,B), lines(B,A).

% A stretch is named by its first cell, clockwise. A loop that is the whole ring has none, and takes the clue's name.
whole(C)        :- tapa(C), #count { A : onward(C,A,_) } = 8.
stretch(C,S)    :- tapa(C), touch(C,S), lines(S), not onward(C,_,S).
stretch(C,C)    :- whole(C).
upto(C,S,S,1)   :- stretch(C,S), S != C.
upto(C,S,B,N+1) :- upto(C,S,A,N), onward(C,A,B), B != S.
stretch(C,S,N)  :- upto(C,S,A,N), not onward(C,A,_).
stretch(C,C,8)  :- whole(C).

&unordered_lengths(stretch, tapa).

:- tapa(C), not tapa(C,_), #count { S : stretch(C,S) } > 1.
