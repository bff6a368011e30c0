%! Every {member} cell is on a line.
%@ input member: cells
%@ input lines: lines

:- member(C), not lines(C).
