%@ size 8x8
%@ setter blocks: keep 40%
%@ setter sums: 0..12
%@ setter digits: 55%

#program layout.
&lone_blocks.
