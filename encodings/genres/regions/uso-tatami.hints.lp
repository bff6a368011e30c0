%@ size 10x10
%@ setter numbers: 1..5 keep
%@ setter parts: 45%
