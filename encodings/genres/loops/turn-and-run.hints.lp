%@ size 10x10
%@ setter crossings: 4% keep
%@ setter numbers: 1..5

#program setter.
&wide_lines(lines).
