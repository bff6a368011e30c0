%@ size 5x5
%@ setter blocks: keep 60%
%@ setter sums: 1..32
%@ setter ropes: cells=2..5 keep

#program layout.
&lone_blocks.

#program setter.
:- cell(C), #count { P : ropes(P,_,C) } > 1.
:- cell(C), not ropes(_,_,C), #count { B : ahead(C,(n;e;s;w),B), blocks(B) } < 2.
