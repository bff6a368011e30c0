%! No value occurs twice in a row or column.
%@ input value: relation 2 = digits

holds(L,V) :- line(L,C), value(C,V).

:- holds(L,V), #count { C : line(L,C), value(C,V) } > 1.
