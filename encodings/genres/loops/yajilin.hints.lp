%@ size 10x10
%@ solver --lookahead=atom,1 --eq=1
%@ setter arrows: 0..4 12%
