%@ size 10x10
%@ setter dots: keep 15%
%@ setter parts: 60%
