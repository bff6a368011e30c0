%@ size 10x10
%@ setter grey: keep 50%
%@ setter numbers: 1..4

#program shortcut.
&choco_cover.
