%! Two diagonal steps between consecutive numbers never cross.
%@ input digits: digits

stepped(A,B) :- diagonal(A,B), digits(A,I), digits(B,I+(-1;1)).

:- square(A,B,C,D), stepped(A,D), stepped(B,C).
