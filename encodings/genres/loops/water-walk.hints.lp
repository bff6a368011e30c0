%@ size 10x10
%@ setter water: 40% keep
%@ setter numbers: 1..5

#program setter.
&wide_lines(lines).
