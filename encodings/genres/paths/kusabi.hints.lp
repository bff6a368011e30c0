%@ size 7x7
%@ setter circles: 30% keep
