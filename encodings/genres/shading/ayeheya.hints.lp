%@ size 10x10
%@ solver --trans-ext=all --eq=0 --sign-def=pos
