%@ size 10x10
%@ setter forest: 30% keep
%@ setter numbers: 1..5

#program setter.
&wide_lines(lines).
