%@ size 8x8
%@ setter fireflies: 0..4 18% keep
