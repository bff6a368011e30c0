%@ size 8x8
%@ setter regions: 2..5
%@ setter blocks: keep 20%
%@ setter arrows: keep
%@ setter digits: given

#program layout.
&lone_blocks.

#program setter.
:- blocks(B), not arrows(B).
