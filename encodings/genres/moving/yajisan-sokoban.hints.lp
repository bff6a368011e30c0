%@ size 10x10
%@ setter boxes: keep 15%
%@ setter arrows: 0..5
%@ setter endless: none
%@ setter lines: 30%

#program setter.
:- boxes(C), arrows(C).
:- arrows(C,D), not step(C,D,_).
