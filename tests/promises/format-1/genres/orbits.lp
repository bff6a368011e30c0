%@ genre Orbits
%@ source GP 2024
%@ size 7x7
%@ clue orbits: ellipses
%@ answer digits: digits
%@ key contents digits
%@ setter orbits: keep
%@ setter digits: given

&latin_from_zero.
&orbit_sums(digits).
