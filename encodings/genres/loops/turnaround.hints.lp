%@ size 10x10
%@ solver --eq=0
