%@ size 10x10
%@ solver --eq=0 --trans-ext=no
%@ setter regions: 3..7
%@ setter counts: 1..7

#program redundant.
&first_region.
entered(C) :- start(C), not skipping.

%@ rule roads-along-walls
%@ setter walls: none
