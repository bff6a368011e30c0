%! A number of several digits does not start with 0.
%@ input values: values
%@ clue equations: equations

:- equations(E,I,Place,S), Place > 0, not equations(E,I,Place+1,_), values(S,0).
