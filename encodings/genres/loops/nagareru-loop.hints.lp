%@ size 8x8
%@ solver --eq=0
%@ setter blocks: 15% keep

#program setter.
&wide_lines(lines).
