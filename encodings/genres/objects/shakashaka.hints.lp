%@ size 10x10
%@ setter blocks: keep 8%
%@ setter numbers: 0..4
%@ setter triangles: 70%

#program setter.
:- numbers(C), not blocks(C).
