%@ size 10x10
%@ setter blocks: keep 16%
