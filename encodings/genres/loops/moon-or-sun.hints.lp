%@ size 10x10
%@ solver --eq=0 --trans-ext=no
%@ setter walls: none
%@ setter regions: 4..9

#program redundant.
&first_region.
entered(C) :- start(C).
