%@ size 10x10
%@ setter energy: 22% keep
%@ setter numbers: 1..6

#program setter.
&wide_lines(lines).
