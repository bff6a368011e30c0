%@ size 10x10
%@ setter digits: given
