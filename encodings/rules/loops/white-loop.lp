%! A loop passes through all {member} cells and no others.
%@ input member: cells = -black
%@ answer lines: lines

&loop(member).

:- lines(C), not member(C).
