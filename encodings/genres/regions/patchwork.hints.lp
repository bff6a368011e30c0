%@ size 10x10
%@ setter numbers: 0..9
%@ setter parts: 55%
