%@ size 6x6
%@ setter differences: 1..5

#program setter.
:- signs(A,B), differences(A,B).
