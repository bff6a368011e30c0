%@ size 10x10
%@ setter arrows: 0..7
%@ setter black: 60%

#program setter.
:- arrows(C,D), not step(C,D,_).
