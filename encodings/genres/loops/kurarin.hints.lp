%@ size 10x10
%@ setter black: 30%

#program setter.
:- dots(C,C).
