%@ size 8x8
%@ setter blocks: keep 15%
%@ setter numbers: 1..6
