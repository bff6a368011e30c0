%@ size 10x10
%@ solver --lookahead=atom,1 --eq=0 --trans-ext=no
%@ setter numbers: 0..3
%@ setter fence: 65%
