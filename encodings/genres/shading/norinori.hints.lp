%@ size 10x10
%@ solver --sign-def=pos --eq=1 --trans-ext=no
%@ setter regions: 2..8
