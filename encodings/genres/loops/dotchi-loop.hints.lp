%@ size 10x10
%@ solver --eq=0
%@ setter regions: 4..9

#program setter.
&wide_lines(lines).
