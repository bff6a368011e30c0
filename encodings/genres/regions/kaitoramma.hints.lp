%@ size 10x10
%@ setter circles: 35%
%@ setter parts: 60%

#program setter.
&no_single_cells.
:- circles(C), not circles(C,_).
