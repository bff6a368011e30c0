%@ size 7x7
%@ setter dots: keep
