%@ setter numbers: 0..20
%@ size 8x8
