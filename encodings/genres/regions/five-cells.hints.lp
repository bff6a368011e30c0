%@ size 10x10

#program shortcut.
&counted_cover(shape).
