%@ size 8x8
%@ setter circles: 35% keep

#program setter.
:- circles(G,g), #count { C : group(G,C) } < 5.
