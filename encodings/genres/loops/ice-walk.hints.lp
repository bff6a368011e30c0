%@ size 10x10
%@ setter ice: 35% keep
%@ setter numbers: 1..5

#program setter.
&wide_lines(lines).
