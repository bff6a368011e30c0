%@ size 10x10
%@ setter arrows: 0..4
%@ setter black: 100%

#program shortcut.
&connected_around(black).
