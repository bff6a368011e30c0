%! The {member} cells hold one letter each, and the others none.
%@ input member: cells = black
%@ input letters: letters

:- member(C), not letters(C).
:- letters(C), not member(C).
