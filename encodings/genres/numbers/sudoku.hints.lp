%@ size 9x9
%@ solver --trans-ext=no --eq=0
%@ setter regions: none
%@ setter digits: given
