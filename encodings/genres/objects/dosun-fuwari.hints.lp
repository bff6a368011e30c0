%@ size 8x8
%@ setter blocks: keep 15%
%@ setter regions: 2..6

#program layout.
&scattered_blocks.
