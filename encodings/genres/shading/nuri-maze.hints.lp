%@ size 10x10
%@ setter regions: 1..4
%@ setter ends: keep

#program setter.
:- ends(C), signs(C).
