%@ genre Geradeweg
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It passes every circle.
%@ text Each straight piece that passes through a circle or ends in it is as many steps long, from turn to turn, as the
%@ text circle's number. [A question mark stands for any one number.{numbers=?}]
%@ source puzz.link
%! Each straight piece of the loop that meets a number has that length.
%@ needs square
%@ clue numbers: numbers 1..
%@ answer lines: lines
%@ draw numbers: white-circle

&loop_through(numbers).
&exits(lines).

#program plain.
&segments(numbers).

:- numbers(C,N), exit(C,D), opposite(D,E), #count { B : arm(C,(D;E),_,B) } != N.
:- numbers(C), turn(C), uneven(C).
