%@ size 10x10
%@ solver --eq=0
%@ setter blocks: 15% keep

#program redundant.
start(C) :- first(C).
