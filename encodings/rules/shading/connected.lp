%! The {member} cells form one connected area.
%@ input member: cells = black

&first_area(member).

:- member(C), not reached(C).
