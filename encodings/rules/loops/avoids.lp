%! No line enters a {member} cell.
%@ input member: cells = numbers
%@ input lines: lines

:- member(C), lines(C).
