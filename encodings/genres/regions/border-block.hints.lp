%@ size 10x10
%@ setter dots: keep
%@ setter numbers: 1..20
%@ setter parts: 70%

#program setter.
&no_single_cells.
:- numbers(C), not numbers(C,_).
:- upto(C,N), N > 1, not upto(C,N-1).
