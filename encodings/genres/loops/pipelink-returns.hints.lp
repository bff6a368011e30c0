%@ size 10x10
%@ setter circles: 15% keep

#program setter.
:- circles(C), pipes(C).
