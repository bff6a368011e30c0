%@ size 8x8
%@ setter numbers: 0..4
%@ setter ends: 40%
