%@ size 10x10
%@ setter blocks: 14% keep
%@ setter portals: 1..5 keep

#program setter.
:- rows(R), cols(K), #count { C : lines(C) } < 4*R*K/5.
