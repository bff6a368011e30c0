%@ size 8x8
%@ setter digits: given 65%
