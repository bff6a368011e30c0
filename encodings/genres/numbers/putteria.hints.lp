%@ size 8x8
%@ setter regions: 2..6
%@ setter digits: given
