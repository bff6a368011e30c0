%@ size 8x8
%@ setter dots: keep
