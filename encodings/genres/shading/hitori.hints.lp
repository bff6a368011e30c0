%@ size 10x10
%@ setter numbers: keep
%@ setter black: 100%

#program shortcut.
&connected_around(black).

#program setter.
&hitori_numbers(black).
