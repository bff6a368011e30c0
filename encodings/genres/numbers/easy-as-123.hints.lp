%@ size 6x6
%@ solver --trans-ext=no --eq=0
