%@ size 7x7
%@ setter digits: given
