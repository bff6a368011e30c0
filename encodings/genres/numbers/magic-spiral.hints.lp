%@ size 7x7
%@ setter digits: given

%@ rule spiral-sequence
#program redundant.
:- place(I), #count { V : due(I,V) } > 1.

%@ rule spiral-order
%@ setter spiral: none
