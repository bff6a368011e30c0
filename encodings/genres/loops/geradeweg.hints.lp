%@ size 10x10
%@ solver --eq=0
%@ setter numbers: 1..6
