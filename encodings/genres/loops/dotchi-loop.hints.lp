%@ size 10x10
%@ solver --eq=0
%@ setter regions: 4..9
