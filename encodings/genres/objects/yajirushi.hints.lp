%@ size 8x8
%@ setter blocks: keep 12%
%@ setter arrows: 40%
