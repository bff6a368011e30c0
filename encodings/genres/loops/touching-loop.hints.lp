%@ size 8x8
%@ setter corners: 1..4
