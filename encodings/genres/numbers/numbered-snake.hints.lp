%@ size 8x8
%@ setter bottom, right: none
%@ setter top, left: keep
%@ setter digits: 50% given
