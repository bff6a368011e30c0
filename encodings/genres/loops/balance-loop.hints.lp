%@ size 8x8
%@ solver --eq=0
%@ setter numbers: 2..8
