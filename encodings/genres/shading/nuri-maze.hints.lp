%@ size 10x10
%@ setter regions: 1..4
%@ setter ends: keep

#program shortcut.
% Without rings, a branch would need a third end. So it is enough that no other cell is an end.
:- path(C), not ends(C), not path(C-1), not path(C+1), not path(C-1000).
:- path(C), not ends(C), not path(C-1), not path(C+1), not path(C+1000).
:- path(C), not ends(C), not path(C-1000), not path(C+1000), not path(C-1).
:- path(C), not ends(C), not path(C-1000), not path(C+1000), not path(C+1).

#program setter.
:- ends(C), signs(C).
