%@ size 8x8
%@ setter corners: 1..4

#program redundant.
&stretch_exits(corners, around).
