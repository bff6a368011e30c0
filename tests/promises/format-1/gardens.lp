%! Each half of the board is a garden with {beds} bed(s) in each of its rows and columns.
%@ genre Gardens
%@ clue stones: marks
%@ param beds: number 1.. = 1
%@ param joined: flag = false
%@ answer black: marks
%@ draw stones: dot
%@ solver --configuration=trendy

grid(left,C)  :- at(C,_,K), cols(N), 2*K <= N.
grid(right,C) :- at(C,_,K), cols(N), 2*K > N.

&reject("the board needs an even number of columns, not {N}") :- cols(N), N\2 = 1.
&shading.
&keep_off(stones, black).
&per_line(black, count(beds)) { G }.
&connected(-black) :- joined.

#program redundant.
:- not black(_).
