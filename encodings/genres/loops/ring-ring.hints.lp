%@ size 8x8
%@ setter blocks: 12% keep
