%@ size 10x10
%@ setter numbers: 30% keep

#program setter.
&wide_lines(lines).
&exits(lines).
crossed :- crossing(C), not numbers(C).
:- not crossed.
