%@ size 10x10
%@ setter circles: 3..9
%@ setter parts: 45%
