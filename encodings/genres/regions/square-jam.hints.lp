%@ size 10x10
%@ setter numbers: 1..5
%@ setter parts: 55%
