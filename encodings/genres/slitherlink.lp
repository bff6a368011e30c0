%@ genre Slitherlink
%@ source classic
%@ size 10x10
%@ answer fence: fence
%@ solver --lookahead=atom,1 --eq=1 --trans-ext=no
%@ setter numbers: 0..3

&fence_loop.
&fence_counts.

#program setter.
% A small loop among zeros is easily made unique, and no puzzle.
:- cells(N), #count { P : fence(P) } < N/2.
