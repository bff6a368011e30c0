%@ size 8x8
%@ solver --trans-ext=no --eq=0
%@ setter regions: 4..6
%@ setter digits: given
