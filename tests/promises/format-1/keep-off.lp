%! No {first} cell is a {second} cell.
#defined first/1.
#defined second/1.

:- first(C), second(C).
