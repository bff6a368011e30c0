%@ size 8x8
%@ solver --trans-ext=no --eq=0
%@ setter regions: 1..6
%@ setter digits: given
