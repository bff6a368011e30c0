%@ setter blocks: keep 20%
%@ setter numbers: 0..4
%@ size 10x10

#program setter.
:- numbers(C), not blocks(C).

%@ rule block-counts
#program shortcut(square).
:- numbers(B,N), #count { Offset : direction(_,Offset), member(B+Offset) } != N.
