%@ size 10x10
%@ setter tapa: 1..8 14%

#program setter.
&wide_lines(lines).
