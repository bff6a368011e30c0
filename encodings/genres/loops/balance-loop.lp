%@ genre Balance Loop
%@ also balance
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It passes every circle.
%@ text From a circle, follow the loop both ways up to the next turn. The two lengths are equal for a white circle, and
%@ text differ for a black one. A number is their sum.
%@ source puzz.link
%! The two straight arms of a white circle are equally long, and those of a black one are not. A number is their sum.
%@ needs square
%@ clue circles: symbols w b
%@ clue numbers: numbers
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle

&reject("the number at {C:cell} has no circle") :- numbers(C), not circles(C).

&loop_through(circles).
&segments(circles).

:- circles(C,w), uneven(C).
:- circles(C,b), not uneven(C).
:- numbers(C,N), #count { B : arm(C,_,_,B) } != N.
